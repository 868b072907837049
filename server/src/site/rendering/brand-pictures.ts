import { basename } from 'node:path';
import { HEADERS, pngAddress } from '@motorcycle-parts/shared/platform/brand/brand';
import type { FastifyInstance } from 'fastify';
import type { Sharp } from 'sharp';
import { readPicture } from '../../catalogue/images/own-images.ts';
import { BucketError } from '../../platform/files/bucket-error.ts';
import type { Shop } from '../../platform/shop.ts';
import { readyPages } from './ready-pages.ts';

const CLEAR = '#00000000';

/** How each PNG is made from the upload, given the header's ground. */
const PICTURES = {
  icon: (picture: Sharp) => picture.resize(180, 180, { fit: 'contain', background: CLEAR }),
  // A mail program in dark mode changes the colours around a picture, so the logo brings its own ground.
  logo: (picture: Sharp, background: string) =>
    picture.resize(480, 96, { fit: 'inside' }).flatten({ background }),
  // The size that link previews ask for, 1200 by 630.
  share: (picture: Sharp, background: string) =>
    picture
      .resize(800, 310, { fit: 'contain', background })
      .extend({ top: 160, bottom: 160, left: 200, right: 200, background })
      .flatten({ background }),
};

/** Serves her uploaded logo and icon at the addresses that `pngAddress` gives. */
export function brandPictureRoutes(app: FastifyInstance, shop: Shop): void {
  for (const kind of ['icon', 'logo', 'share'] as const) {
    let last: { from: string; png: Promise<Buffer | undefined> } | undefined;

    async function convert(upload: string, ground: string): Promise<Buffer | undefined> {
      const { default: sharp } = await import('sharp');
      const picture = await readPicture(shop.files, basename(upload));
      return picture && PICTURES[kind](sharp(picture.bytes), ground).png().toBuffer();
    }

    app.get(`/brand/${kind}.png`, async (_request, reply) => {
      const { appearance, theme } = readyPages(shop).site;
      const upload = kind === 'icon' ? appearance.icon : appearance.logo;
      if (pngAddress(kind, upload) === upload) return reply.callNotFound();
      const from = upload + theme.header;
      if (last?.from !== from) last = { from, png: convert(upload, HEADERS[theme.header].ground) };
      const png = await last.png.catch((error: unknown) => {
        last = undefined;
        // A 404 for an outage would be remembered by mail programs and link previews.
        if (error instanceof BucketError) throw error;
      });
      if (!png) {
        last = undefined;
        return reply.callNotFound();
      }
      return reply.header('cache-control', 'public, max-age=3600').type('image/png').send(png);
    });
  }
}
