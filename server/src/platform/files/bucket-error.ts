import { OperatorError } from '../config/operator-error.ts';
import type { BucketConfig } from './bucket-config.ts';

/** Its message names the cause. It never quotes the store's own words, which can repeat a key. */
export class BucketError extends OperatorError {
  /** True if the same call may work later, and false if a setting must change. */
  readonly isOutage: boolean;

  constructor({ name, endpoint }: BucketConfig, cause: string, isOutage = false) {
    super(`The bucket ${name} at ${endpoint} ${cause}`);
    this.isOutage = isOutage;
  }
}

const WRONG_REGION = 'is in another region. Check S3_REGION and S3_ENDPOINT.';

const REFUSALS: Record<string, string> = {
  NoSuchBucket: 'does not exist. Create it, or check S3_BUCKET.',
  InvalidAccessKeyId: 'does not know the access key. Check S3_ACCESS_KEY_ID.',
  SignatureDoesNotMatch: 'says that the secret key is wrong. Check S3_SECRET_ACCESS_KEY.',
  AccessDenied: 'denies access. The key in S3_ACCESS_KEY_ID must be allowed to read, write, list and delete.',
  AuthorizationHeaderMalformed: WRONG_REGION,
  PermanentRedirect: WRONG_REGION,
  RequestTimeTooSkewed: "says that this machine's clock is wrong.",
};

/** `code` is the one in the store's answer, if that has one. */
export function refusalBy(bucket: BucketConfig, status: number, code = ''): BucketError {
  if (Object.hasOwn(REFUSALS, code)) return new BucketError(bucket, REFUSALS[code] as string);
  const answer = `HTTP ${status} ${code}`.trim();
  // A store can report a failure in the body of a 200, when it has joined the parts of a large file.
  return status >= 500 || [200, 408, 429].includes(status)
    ? new BucketError(bucket, `is failing (${answer}).`, true)
    : new BucketError(bucket, `refused a request (${answer}). Check S3_ENDPOINT and the other S3_ settings.`);
}
