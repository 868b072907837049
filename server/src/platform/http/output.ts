import { deepStrictEqual } from 'node:assert';
import type { FastifySerializerCompiler } from 'fastify';
import type { z } from 'zod';

export const plainAnswers: FastifySerializerCompiler<z.ZodType> = () => (data) => JSON.stringify(data);

/** Fails an answer that is not exactly what its schema lists. Too slow for a live shop, so the tests do it. */
export const checkedAnswers: FastifySerializerCompiler<z.ZodType> =
  ({ schema }) =>
  (data) => {
    const text = JSON.stringify(data);
    deepStrictEqual(schema.parse(JSON.parse(text)), JSON.parse(text));
    return text;
  };
