import { api } from '@motorcycle-parts/shared/api/client';
import { LIMITS } from '@motorcycle-parts/shared/api/limits';
import type { Uploaded } from '@motorcycle-parts/shared/images/image-schemas';

export const PICTURE_LIMIT = `${LIMITS.imageBytes / 1024 / 1024} MB`;

/** Returns the picture's address. */
export async function uploadPicture(file: File): Promise<string> {
  if (file.size > LIMITS.imageBytes) throw new Error(`The picture is larger than ${PICTURE_LIMIT}.`);
  const body = new FormData();
  body.set('image', file);
  return (await api<Uploaded>('/images', { method: 'POST', body })).data.url;
}
