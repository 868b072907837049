import { apiResponse } from '@motorcycle-parts/shared/api/client';

/** A plain link cannot carry the access token, so the file is fetched and then handed to the browser. */
export async function download(path: string): Promise<void> {
  const response = await apiResponse(path);
  const link = document.createElement('a');
  link.href = URL.createObjectURL(await response.blob());
  link.download = /filename="(.+)"/.exec(response.headers.get('content-disposition') ?? '')?.[1] ?? '';
  link.click();
  URL.revokeObjectURL(link.href);
}
