/** Gives a call to an outside service a signal that fires when its time is up, or when the shop hangs up. */
export async function withTimeLimit<Result>(
  milliseconds: number,
  hangUp: AbortSignal,
  call: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  // Not AbortSignal.timeout: inside AbortSignal.any, Node.js 20 can collect it as garbage before it fires.
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(new Error('It took too long')), milliseconds);
  try {
    return await call(AbortSignal.any([limit.signal, hangUp]));
  } finally {
    clearTimeout(timer);
  }
}
