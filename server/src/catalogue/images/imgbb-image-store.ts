import { MAIN_WIDTH } from '@motorcycle-parts/shared/catalogue/images/image-sizes';
import { isWebAddress } from '@motorcycle-parts/shared/platform/api/fields';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { z } from 'zod';
import type { Log } from '../../platform/config/log.ts';
import { withTimeLimit } from '../../platform/config/time-limit.ts';
import { MINUTE } from '../../platform/database/values.ts';
import { Refusal } from '../../platform/http/refusal.ts';
import type { ImageSizes, ImageStore } from './image-store.ts';
import type { ImgbbConfig } from './imgbb-config.ts';

const storedSchema = z.object({
  success: z.literal(true),
  data: z.object({ url: z.string().max(LIMITS.url).refine(isWebAddress) }),
});
const refusedSchema = z.object({ error: z.object({ message: z.string().min(1) }) });

/** imgbb stores a single file for each address, so only the main size is uploaded. */
function formOf(sizes: ImageSizes): FormData {
  const main = sizes.get(MAIN_WIDTH) ?? [];
  const form = new FormData();
  form.set('image', new Blob([new Uint8Array(main)], { type: 'image/webp' }), 'part.webp');
  return form;
}

export function imgbbImageStore({ key, apiUrl }: ImgbbConfig, log: Log, hangUp: AbortSignal): ImageStore {
  const address = new URL(`/1/upload?key=${key}`, apiUrl);

  // The key is part of the address, which an error or an answer may quote.
  function failure(reason: string): Refusal {
    const safe = reason.replaceAll(key, '[key]').slice(0, LIMITS.note);
    const message = `The picture was not stored: the image host, imgbb, ${safe}`;
    log.warn(message);
    return new Refusal(502, 'image_host_failed', message);
  }

  async function upload(sizes: ImageSizes, signal: AbortSignal): Promise<string> {
    const request = { method: 'POST', body: formOf(sizes), redirect: 'manual', signal } as const;
    const response = await fetch(address, request).catch(() => {
      throw failure('cannot be reached. Please try again.');
    });
    const answer: unknown = await response.json().catch(() => null);
    const stored = storedSchema.safeParse(answer).data;
    if (response.ok && stored) return stored.data.url;

    const refused = refusedSchema.safeParse(answer).data;
    throw failure(
      refused
        ? `said "${refused.error.message}"`
        : `gave no address for it (HTTP ${response.status}). Please try again.`,
    );
  }

  return { save: (sizes) => withTimeLimit(MINUTE, hangUp, (signal) => upload(sizes, signal)) };
}
