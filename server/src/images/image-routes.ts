import multipart from '@fastify/multipart';
import { LIMITS } from '@motorcycle-parts/shared/api/limits';
import { uploadedSchema } from '@motorcycle-parts/shared/images/image-schemas';
import { ADMIN } from '../http/access.ts';
import type { Api } from '../http/api.ts';
import { readUpload } from '../http/upload.ts';
import type { Shop } from '../shop.ts';

export async function imageRoutes(api: Api, shop: Shop): Promise<void> {
  await api.register(multipart);
  api.post(
    '/images',
    {
      config: ADMIN,
      schema: {
        summary: 'Upload a picture',
        description: 'multipart/form-data, with the file in the field `image`.',
        response: { 200: uploadedSchema },
      },
    },
    async (request) => {
      const { bytes } = await readUpload(request, 'image', LIMITS.imageBytes);
      // Loaded on first use: the image library takes time and memory that most runs never need.
      const { prepareImage } = await import('./prepare-image.ts');
      return { success: true as const, data: { url: await shop.images.save(await prepareImage(bytes)) } };
    },
  );
}
