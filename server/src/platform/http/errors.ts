import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { BucketError } from '../files/bucket-error.ts';
import { bucketUnavailable, invalid, Refusal, unavailable } from './refusal.ts';

const OUTAGE_CODES =
  /^(E(CONNREFUSED|CONNRESET|PIPE|TIMEDOUT|HOSTUNREACH|NETUNREACH|NOTFOUND|AI_AGAIN)|08...|53[1-3]00|57P0[1-3]|SQLITE_(BUSY|FULL|IOERR|CANTOPEN)\w*)$/;

// The PostgreSQL driver gives these no code.
const OUTAGE_MESSAGES =
  /^(Connection terminated|timeout exceeded when trying to connect|Client .* is not queryable)/;

/** Whether the database is away, full or too busy, so that the same request may work later. */
function isOutage({ code, message }: { code?: string; message: string }): boolean {
  return OUTAGE_CODES.test(code ?? '') || OUTAGE_MESSAGES.test(message);
}

function refusalOf(error: FastifyError | Refusal, request: FastifyRequest): Refusal | undefined {
  if (error instanceof Refusal) return error;
  if (error instanceof BucketError) return bucketUnavailable();
  if (isOutage(error)) return unavailable();
  switch (error.code) {
    case 'FST_ERR_CTP_BODY_TOO_LARGE':
      return new Refusal(
        413,
        'too_large',
        `The request is larger than ${request.routeOptions.bodyLimit / 1024} kB.`,
      );
    case 'FST_ERR_CTP_INVALID_JSON_BODY':
      return invalid('The request is not valid JSON.');
    case 'FST_ERR_CTP_INVALID_MEDIA_TYPE':
      return new Refusal(415, 'wrong_content_type', 'This call does not take that Content-Type.');
    case 'FST_ERR_BAD_URL':
      return invalid('The address is not correctly encoded.');
  }
  const status = error.statusCode ?? 500;
  return status >= 400 && status < 500 ? new Refusal(status, 'bad_request', error.message) : undefined;
}

export function answerError(
  error: FastifyError | Refusal,
  request: FastifyRequest,
  reply: FastifyReply,
): void {
  const refusal = refusalOf(error, request);
  if (!refusal) request.log.error({ err: error, req: request }, 'A request failed');
  const { status, code, message, headers } =
    refusal ?? new Refusal(500, 'internal', 'Something went wrong on our side. Please try again.');
  reply.code(status).headers(headers).type('application/json').send({ code, message });
}
