import { maxHeaderSize, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import type { FastifyInstance } from 'fastify';
import { Refusal } from './refusal.ts';

// Requests that never reach a route. Fastify would answer them itself, without the `code` that every refusal has.

const UNREADABLE = new Refusal(400, 'bad_request', 'The request is not valid HTTP.');
const STOPPING = new Refusal(503, 'unavailable', 'The shop is stopping. Please try again shortly.');
const BY_CAUSE: Record<string, Refusal> = {
  HPE_HEADER_OVERFLOW: new Refusal(
    431,
    'too_large',
    `The address and the headers are larger than ${maxHeaderSize / 1024} kB.`,
  ),
  ERR_HTTP_REQUEST_TIMEOUT: new Refusal(408, 'too_slow', 'The request took too long to arrive.'),
};

/** `error` and `statusCode` are the fields of Fastify's own answers, which programs may read. */
function bodyOf({ status, code, message }: Refusal): object {
  return { code, message, error: STATUS_CODES[status], statusCode: status };
}

export function answerUnreadable(error: Error & { code: string }, socket: Duplex): void {
  const refusal = BY_CAUSE[error.code] ?? UNREADABLE;
  const body = JSON.stringify(bodyOf(refusal));
  const head = [
    `HTTP/1.1 ${refusal.status} ${STATUS_CODES[refusal.status]}`,
    'Content-Type: application/json',
    `Content-Length: ${Buffer.byteLength(body)}`,
    'Connection: close',
  ];
  if (socket.writable) socket.write(`${head.join('\r\n')}\r\n\r\n${body}`);
  socket.destroy();
}

export function refuseWhileStopping(app: FastifyInstance): void {
  let isStopping = false;
  app.addHook('preClose', async () => {
    isStopping = true;
  });
  app.addHook('onRequest', (_request, reply, next) => {
    if (isStopping) reply.code(STOPPING.status).send(bodyOf(STOPPING));
    else next();
  });
}
