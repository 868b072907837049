import { setMaxListeners } from 'node:events';
import got, { type Method, type RequestError, TimeoutError } from 'got';
import { MINUTE } from '../database/values.ts';
import type { BucketConfig } from './bucket-config.ts';
import { BucketError, refusalBy } from './bucket-error.ts';
import type { Watch } from './file-store.ts';

/** How long the store may say nothing. A slow line that keeps moving has `LONGEST_REQUEST`. */
const SILENCE = 10_000;
const LONGEST_REQUEST = 5 * MINUTE;
/** A store that hangs would otherwise collect sockets until shoppers could not connect. */
const MOST_AT_ONCE = 256;
/** These answer a read: there is no such file, or it is empty. */
const ANSWERS = [404, 416];

const client = got.extend({
  responseType: 'buffer',
  throwHttpErrors: false,
  followRedirect: false,
  decompress: false,
  timeout: { lookup: SILENCE, connect: SILENCE, socket: SILENCE, request: LONGEST_REQUEST },
  retry: {
    limit: 2,
    methods: ['GET', 'PUT', 'POST', 'DELETE'],
    statusCodes: [429, 500, 502, 503, 504],
    errorCodes: ['ECONNRESET', 'EPIPE'],
    calculateDelay: ({ computedValue, attemptCount }) => computedValue && 200 * attemptCount,
  },
});

function unreachable(bucket: BucketConfig, error: RequestError): BucketError {
  if (error instanceof TimeoutError) return new BucketError(bucket, 'did not answer in time.', true);
  const advice = /CERT|SIGNATURE/.test(error.code)
    ? 'Its certificate is not trusted: check S3_ENDPOINT, or set NODE_EXTRA_CA_CERTS.'
    : 'Check S3_ENDPOINT, and that the store is running.';
  return new BucketError(bucket, `cannot be reached (${error.code}). ${advice}`, true);
}

/**
 * Sends the requests that the S3 library has signed. Each is answered whole within a limit, or fails with a
 * `BucketError`. None is large, because the store cuts files into parts.
 */
export function bucketFetch(bucket: BucketConfig, watch?: Watch): typeof fetch {
  let underWay = 0;
  let isFailing = false;
  if (watch) setMaxListeners(0, watch.hangUp);

  async function send(url: string, { method, headers, body }: RequestInit): Promise<Response> {
    if (underWay > MOST_AT_ONCE) throw new BucketError(bucket, 'has too many requests waiting.', true);
    const answer = await client(url, {
      method: method as Method,
      headers: headers as Record<string, string>,
      body: (body as string | Buffer | undefined) || undefined,
      signal: watch?.hangUp,
    }).catch((error: RequestError) => {
      throw unreachable(bucket, error);
    });
    const { statusCode: status, rawBody } = answer;
    const mayBeError = status >= 300 || method === 'POST';
    const code = mayBeError ? /<Code>(\w{1,60})<\/Code>/.exec(rawBody.toString())?.[1] : undefined;
    const isAnswer = ANSWERS.includes(status) && ['GET', 'DELETE'].includes(String(method));
    if (isAnswer ? code === 'NoSuchBucket' : status >= 300 || code) throw refusalBy(bucket, status, code);
    return new Response(rawBody.length ? (rawBody as Buffer<ArrayBuffer>) : null, {
      status,
      headers: answer.headers as Record<string, string>,
    });
  }

  return async (url, request = {}) => {
    underWay++;
    try {
      const response = await send(String(url), request);
      isFailing = false;
      return response;
    } catch (error) {
      // Once, or an outage would fill the log.
      if (!isFailing && !watch?.hangUp.aborted) watch?.log.error((error as Error).message);
      isFailing = true;
      throw error;
    } finally {
      underWay--;
    }
  };
}
