let calls: Promise<unknown> = Promise.resolve();

/**
 * Runs calls that change the account one after another, so that the server gets them in the order in which
 * they were made. After `longestWaitMs`, a call goes ahead without waiting for the earlier ones.
 */
export function inTurn(call: () => Promise<unknown>, longestWaitMs?: number): Promise<unknown> {
  const impatience = new Promise((goAhead) => longestWaitMs && setTimeout(goAhead, longestWaitMs));
  const result = Promise.race([calls, impatience]).then(call);
  calls = result.catch(() => undefined);
  return result;
}
