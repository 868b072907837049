/** The values that differ from before. Resending the others would undo what has changed them since. */
export function changedFields<Values extends object>(values: Values, before: object): Partial<Values> {
  const old = new Map(Object.entries(before));
  const changed = Object.entries(values).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(old.get(name)),
  );
  return Object.fromEntries(changed) as Partial<Values>;
}
