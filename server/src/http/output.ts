import type { FastifySerializerCompiler } from 'fastify';
import type { z } from 'zod';

/** An answer holds what its schema lists and nothing else. */
export const serializerCompiler: FastifySerializerCompiler<z.ZodType> =
  ({ schema }) =>
  (data) =>
    JSON.stringify(schema.parse(data));
