import { hasDigit, MOST_WORDS, type QueryWord } from './words.ts';

const LONGEST_RUN = 6;
const MOST_RUNS = 30;

/** Neighbouring words of the query that may together be a number, or a part of one. */
export interface Run {
  start: number;
  end: number;
  key: string;
}

/** The whole query, its runs that have a digit, and its single words: the longest first. */
export function numberRuns(words: QueryWord[]): Run[] {
  const texts = words.map(({ text }) => text);
  const runs = texts.length > 0 ? [{ start: 0, end: texts.length, key: texts.join('') }] : [];
  const longest = texts.length > MOST_WORDS ? 1 : LONGEST_RUN;
  for (let start = 0; start < texts.length && runs.length < MOST_RUNS; start++) {
    for (let end = start + 1; end <= Math.min(texts.length, start + longest); end++) {
      const key = texts.slice(start, end).join('');
      if ((end === start + 1 || hasDigit(key)) && end - start < texts.length) runs.push({ start, end, key });
    }
  }
  return runs.sort((a, b) => b.key.length - a.key.length);
}

export function isInside(inner: Run, outer: Run): boolean {
  return inner.start >= outer.start && inner.end <= outer.end;
}
