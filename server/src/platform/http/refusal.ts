/** An expected "no". It rolls back the transaction that it leaves, and its message is fit to show. */
export class Refusal extends Error {
  readonly status: number;
  readonly code: string;
  readonly headers: Record<string, string>;

  constructor(status: number, code: string, message: string, headers: Record<string, string> = {}) {
    super(message);
    this.status = status;
    this.code = code;
    this.headers = headers;
  }
}

export function invalid(message: string): Refusal {
  return new Refusal(400, 'invalid_input', message);
}

export function forbidden(message: string): Refusal {
  return new Refusal(403, 'forbidden', message);
}

export function notFound(thing: string): Refusal {
  return new Refusal(404, 'not_found', `There is no such ${thing}.`);
}

export function conflict(code: string, message: string): Refusal {
  return new Refusal(409, code, message);
}

export function unavailable(): Refusal {
  return new Refusal(503, 'unavailable', 'The shop cannot reach its database. Please try again shortly.', {
    'retry-after': '5',
  });
}

/** The cause is in the log, because it names the store, which visitors need not know. */
export function bucketUnavailable(): Refusal {
  const message = 'The shop cannot reach the bucket that holds its files. Please try again shortly.';
  return new Refusal(503, 'bucket_unavailable', message, { 'retry-after': '5' });
}

/** A refusal in the worker process arrives as a plain error with the same fields. Other errors are thrown as they are. */
export function throwAsRefusal(error: unknown): never {
  const { status, code, message } = error as Partial<Refusal>;
  throw status && code && message ? new Refusal(status, code, message) : error;
}
