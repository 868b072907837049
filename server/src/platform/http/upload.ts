import { writeFile } from 'node:fs/promises';
import type { MultipartFile } from '@fastify/multipart';
import type { FastifyRequest } from 'fastify';
import { invalid, Refusal } from './refusal.ts';

const FIELD_BYTES = 1024;

export interface Upload {
  name: string;
  bytes: Buffer;
  /** The text of a field that was sent before the file. */
  textOf: (field: string) => string | undefined;
}

/** Hands the one file of a multipart request to `take`. The route's plugin must register @fastify/multipart. */
async function takeUpload<Taken>(
  request: FastifyRequest,
  field: string,
  limits: { fileSize: number; fieldSize: number },
  take: (file: MultipartFile) => Promise<Taken>,
): Promise<Taken> {
  const missing = invalid(`Send the file as multipart/form-data, in the field "${field}".`);
  const tooLarge = new Refusal(
    413,
    'too_large',
    `The ${field} is larger than ${limits.fileSize / 1024 / 1024} MB.`,
  );
  try {
    const file = await request.file({ limits: { ...limits, files: 1, fields: 10 } });
    if (file?.fieldname !== field) throw missing;
    const taken = await take(file);
    if (file.file.truncated) throw tooLarge;
    return taken;
  } catch (error) {
    const { code, path, syscall } = error as NodeJS.ErrnoException;
    // A fault of the disk is not the sender's.
    if (error === tooLarge || path || syscall === 'write') throw error;
    throw code === 'FST_REQ_FILE_TOO_LARGE' ? tooLarge : missing;
  }
}

export function readUpload(
  request: FastifyRequest,
  field: string,
  fileSize: number,
  fieldSize = FIELD_BYTES,
): Promise<Upload> {
  return takeUpload(request, field, { fileSize, fieldSize }, async (file) => {
    const textOf = (name: string): string | undefined => {
      const [part] = [file.fields[name]].flat();
      return part?.type === 'field' && typeof part.value === 'string' ? part.value : undefined;
    };
    return { name: file.filename, bytes: await file.toBuffer(), textOf };
  });
}

/** Writes a large upload to `path` as it arrives, and gives the file's name. */
export function saveUpload(
  request: FastifyRequest,
  field: string,
  fileSize: number,
  path: string,
): Promise<string> {
  return takeUpload(request, field, { fileSize, fieldSize: FIELD_BYTES }, async ({ file, filename }) => {
    await writeFile(path, file);
    return filename;
  });
}
