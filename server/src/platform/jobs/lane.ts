/** Runs its work one at a time, in the order of asking. */
export type Lane = <Result>(work: () => Promise<Result>) => Promise<Result>;

export function newLane(): Lane {
  let queue: Promise<unknown> = Promise.resolve();
  return (work) => {
    const done = queue.then(work);
    queue = done.catch(() => undefined);
    return done;
  };
}
