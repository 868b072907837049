import type { FastifyRequest } from 'fastify';
import { invalid, Refusal } from './refusal.ts';

export interface Upload {
  name: string;
  bytes: Buffer;
  /** The text of a field that was sent before the file. */
  textOf: (field: string) => string | undefined;
}

/** Reads the one file of a multipart request. The route's plugin must register @fastify/multipart. */
export async function readUpload(
  request: FastifyRequest,
  field: string,
  maxBytes: number,
  fieldSize = 1024,
): Promise<Upload> {
  const missing = invalid(`Send the file as multipart/form-data, in the field "${field}".`);
  try {
    const file = await request.file({
      limits: { fileSize: maxBytes, files: 1, fields: 10, fieldSize },
    });
    if (file?.fieldname !== field) throw missing;
    const textOf = (name: string): string | undefined => {
      const [part] = [file.fields[name]].flat();
      return part?.type === 'field' && typeof part.value === 'string' ? part.value : undefined;
    };
    return { name: file.filename, bytes: await file.toBuffer(), textOf };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'FST_REQ_FILE_TOO_LARGE') throw missing;
    throw new Refusal(413, 'too_large', `The ${field} is larger than ${maxBytes / 1024 / 1024} MB.`);
  }
}
