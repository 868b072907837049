import { type FileStore, readStored } from '../../platform/files/file-store.ts';

/** The pixels of a picture that the shop stores itself. Undefined for any other address. */
export async function uploadSize(
  files: FileStore,
  url = '',
): Promise<{ width: number; height: number } | undefined> {
  const name = /^\/images\/([0-9a-f]+-\d+\.webp)$/.exec(url)?.[1];
  const bytes = name && (await readStored(files, `images/${name}`));
  if (!bytes) return undefined;
  const { default: sharp } = await import('sharp');
  const { width, height } = await sharp(bytes).metadata();
  return { width, height };
}
