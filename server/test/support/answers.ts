import { deepStrictEqual } from 'node:assert';
import { Readable } from 'node:stream';
import { gunzipSync } from 'node:zlib';
import { refusalSchema } from '@motorcycle-parts/shared/platform/api/answer-schemas';

function requireMatch(request, reply, bytes) {
  const { statusCode } = reply;
  const declared = request.routeOptions.schema?.response?.[statusCode];
  const schema = declared ?? (statusCode >= 400 ? refusalSchema : undefined);
  if (!schema) throw new Error('The route declares no schema for it.');
  const answer = JSON.parse(reply.getHeader('content-encoding') === 'gzip' ? gunzipSync(bytes) : bytes);
  // Parsing drops unknown fields, fills in defaults and converts text, so the result must also be unchanged.
  deepStrictEqual(answer, schema.parse(answer));
}

/**
 * Compares every JSON answer with its route's response schema, and gives the list that collects the mismatches.
 * It reads the bytes that are sent, so it also covers streamed lists and answers that skip the serializer.
 */
export function watchAnswers(app) {
  const mismatches = [];

  function check(request, reply, bytes) {
    try {
      requireMatch(request, reply, bytes);
    } catch (error) {
      mismatches.push(`${request.method} ${request.url} (${reply.statusCode}): ${error.message}`);
    }
  }

  async function* checkAtEnd(request, reply, stream) {
    const chunks = [];
    for await (const chunk of stream) {
      chunks.push(Buffer.from(chunk));
      yield chunk;
    }
    check(request, reply, Buffer.concat(chunks));
  }

  app.addHook('onSend', (request, reply, payload, done) => {
    if (!String(reply.getHeader('content-type')).startsWith('application/json')) return done();
    if (payload?.pipe) return done(null, Readable.from(checkAtEnd(request, reply, payload)));
    check(request, reply, payload);
    done();
  });
  return mismatches;
}
