/** JSON without a single `<`, so that no text can end the script element around it. */
export function scriptJson(data: object): string {
  return JSON.stringify(data).replaceAll('<', '\\u003c');
}
