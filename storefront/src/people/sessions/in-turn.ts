let calls: Promise<unknown> = Promise.resolve();

/** One call at a time, so that the account hears of changes in the order in which they were made. */
export function inTurn(call: () => Promise<unknown>, longestWaitMs?: number): Promise<unknown> {
  const impatience = new Promise((goAhead) => longestWaitMs && setTimeout(goAhead, longestWaitMs));
  const result = Promise.race([calls, impatience]).then(call);
  calls = result.catch(() => undefined);
  return result;
}
