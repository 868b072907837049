import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { isOutage } from '../database/outage.ts';
import { invalid, Refusal, unavailable } from './refusal.ts';

function refusalOf(error: FastifyError | Refusal, request: FastifyRequest): Refusal | undefined {
  if (error instanceof Refusal) return error;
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
