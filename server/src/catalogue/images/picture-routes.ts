import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { IMAGE_WIDTHS, MAIN_WIDTH, ZOOM_WIDTH } from '@motorcycle-parts/shared/catalogue/images/image-sizes';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Shop } from '../../platform/shop.ts';
import { type Picture, readPicture } from './own-images.ts';

/**
 * The size that stands in for a missing one. A small picture has no size for zooming, and a picture that an earlier
 * release stored has no thumbnail.
 */
function nearestTo(name: string): string {
  const [thumbnail, small] = IMAGE_WIDTHS;
  return name.replace(`-${ZOOM_WIDTH}.`, `-${MAIN_WIDTH}.`).replace(`-${thumbnail}.`, `-${small}.`);
}

/** Answers as `sendFile` does from the disk, also to a browser that has the picture or asks for a range of it. */
function sendPicture({ headers }: FastifyRequest, reply: FastifyReply, picture: Picture): FastifyReply {
  const { bytes, modified } = picture;
  const etag = `W/"${bytes.length.toString(16)}-${modified.getTime().toString(16)}"`;
  reply.headers({
    etag,
    'last-modified': modified.toUTCString(),
    'accept-ranges': 'bytes',
    vary: 'accept-encoding',
  });
  const isKnown =
    headers['if-none-match']?.includes(etag) ?? Date.parse(headers['if-modified-since'] ?? '') >= +modified;
  if (isKnown) return reply.code(304).send();

  const [, from, to] = /^bytes=(\d*)-(\d*)$/.exec(headers.range ?? '') ?? [];
  if (!from && !to) return reply.type('image/webp').send(bytes);
  const start = from ? Number(from) : Math.max(bytes.length - Number(to), 0);
  const range = bytes.subarray(start, from && to ? Number(to) + 1 : undefined);
  if (range.length === 0) return reply.code(416).header('content-range', `bytes */${bytes.length}`).send();
  reply.header('content-range', `bytes ${start}-${start + range.length - 1}/${bytes.length}`);
  return reply.code(206).type('image/webp').send(range);
}

/** Serves the uploaded pictures, so that a bucket can stay private. The app must have @fastify/static. */
export function pictureRoutes(app: FastifyInstance, { config, files }: Shop, caching: string): void {
  const folder = join(config.dataDir, 'images');
  app.get<{ Params: { file: string } }>('/images/:file', async (request, reply) => {
    const { file } = request.params;
    const nearest = nearestTo(file);
    if (!/^[0-9a-f]{32}-\d{1,4}\.webp$/.test(file)) reply.callNotFound();
    else if (config.bucket) {
      const picture =
        (await readPicture(files, file)) ?? (nearest !== file && (await readPicture(files, nearest)));
      if (picture) sendPicture(request, reply.header('cache-control', caching), picture);
      else reply.callNotFound();
    } else {
      const stored = nearest === file || existsSync(join(folder, file)) ? file : nearest;
      reply.header('cache-control', caching).sendFile(stored, folder);
    }
    return reply;
  });
}
