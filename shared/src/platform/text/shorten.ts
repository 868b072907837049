/** A text that is too long is cut after a whole word, and ends in an ellipsis. */
export function shorten(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length).replace(/\s\S*$/, '')}…` : text;
}
