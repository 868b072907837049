import type { Uploaded } from '@motorcycle-parts/shared/catalogue/images/image-schemas';
import { api } from '@motorcycle-parts/shared/platform/api/client';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import type { DataProvider } from 'react-admin';

export const PICTURE_LIMIT = `${LIMITS.imageBytes / 1024 / 1024} MB`;

export const imageMethods = {
  /** Returns the picture's address. */
  async uploadPicture(file: File): Promise<string> {
    if (file.size > LIMITS.imageBytes) throw new Error(`The picture is larger than ${PICTURE_LIMIT}.`);
    const body = new FormData();
    body.set('image', file);
    return (await api<Uploaded>('/images', { method: 'POST', body })).data.url;
  },
};

export type ImageProvider = DataProvider & typeof imageMethods;
