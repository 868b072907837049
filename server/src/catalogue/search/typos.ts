/** A word with fewer letters is one typo away from too many other words to be corrected. */
const SHORTEST = 4;
/** From this length a word may be both mistyped and unfinished. */
const SHORTEST_UNFINISHED = 6;

/** Whether `typed` is the word with one letter wrong, missing, added, swapped with the next, or moved past the next two. */
export function isTypoOf(typed: string, word: string): boolean {
  const slack = word.length - typed.length;
  if (typed.length < SHORTEST || slack < -1 || (slack > 1 && typed.length < SHORTEST_UNFINISHED))
    return false;
  let at = 0;
  while (at < typed.length && typed[at] === word[at]) at++;

  const goesOn = (inTyped: number, inWord: number): boolean =>
    (typed.length >= SHORTEST_UNFINISHED || inWord - inTyped === slack) &&
    word.startsWith(typed.slice(at + inTyped), at + inWord);
  const swapped = typed[at] === word[at + 1] && typed[at + 1] === word[at];
  const moved = (from: string, to: string): boolean =>
    from[at] === to[at + 2] && from[at + 1] === to[at] && from[at + 2] === to[at + 1];
  return (
    goesOn(1, 1) ||
    goesOn(0, 1) ||
    goesOn(1, 0) ||
    (swapped && goesOn(2, 2)) ||
    (at > 0 && (moved(typed, word) || moved(word, typed)) && goesOn(3, 3))
  );
}
