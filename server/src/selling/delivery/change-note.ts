/** A correction's line of history, which keeps what was there before. */
export function changeNote(before: string, after: string): string {
  return `Now ${after || 'none'}. It was ${before || 'none'}.`;
}
