/** Where in which diagram something was seen. */
export function describeSpot({ name, ref }: { name: string; ref: string }): string {
  return [name, ref && `reference ${ref}`].filter(Boolean).join(', ');
}
