import pLimit from 'p-limit';
import { Refusal, throwAsRefusal } from '../../platform/http/refusal.ts';
import { inWorker, WorkerKilled } from '../../platform/jobs/in-worker.ts';
import type { ImageSizes } from './image-store.ts';
import { pixelsOf, resizeImage } from './resize-image.ts';

export interface PictureTask {
  kind: 'picture';
  upload: Buffer;
}

/** Some formats are decoded whole, at up to 25 bytes a pixel, and a process hands little of that back while it lives. */
const MOST_PIXELS_HERE = 2048 ** 2;

/** Resizing takes a whole core, so pictures take turns and leave the other cores to shoppers. */
const smallPictures = pLimit(1);

/** Gives an upload in each size that the shop serves. */
export async function prepareImage(upload: Buffer, stopping?: AbortSignal): Promise<ImageSizes> {
  if ((await pixelsOf(upload)) <= MOST_PIXELS_HERE) {
    return smallPictures(async () => {
      stopping?.throwIfAborted();
      return resizeImage(upload);
    });
  }
  return inWorker<PictureTask, ImageSizes>({ kind: 'picture', upload }, stopping).catch((error: unknown) => {
    if (!(error instanceof WorkerKilled)) throwAsRefusal(error);
    throw new Refusal(
      413,
      'too_large',
      'The server lacks the memory for this picture. Save it smaller, or as a JPEG.',
    );
  });
}
