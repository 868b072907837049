import { sql } from 'kysely';
import { prepared } from '../database/prepared.ts';
import type { Database } from '../database/tables.ts';
import { SKU_POSITION } from '../parts/part-numbers.ts';
import type { CatalogueIndex, Entry, Shown } from './catalogue-index.ts';
import type { Scores } from './word-index.ts';
import { hasDigit, type QueryWord } from './words.ts';

const SHORTEST_PREFIX = 3;
const MOST_HITS = 1000;
const LONGEST_RUN = 6;
const MOST_RUNS = 30;
const LAST_CHARACTER = '\u{10ffff}';
/** An exact number beats any words, and so does most of one. A short start, such as 520, ranks below a name. */
const SCORES = { exact: 500, longPrefix: 60, shortPrefix: 8, sku: 3 };
const LONG_PREFIX = 6;

/** Neighbouring words of the query that may together be a number. */
interface Run {
  start: number;
  end: number;
  key: string;
}

export interface NumberHit extends Run {
  partId: number;
  number: string;
  /** How many characters are still to be typed. */
  missing: number;
  isSku: boolean;
}

function runsOf(words: QueryWord[]): Run[] {
  const texts = words.map(({ text }) => text);
  const runs = [{ start: 0, end: texts.length, key: texts.join('') }];
  texts.forEach((text, start) => {
    if (!hasDigit(text + (texts[start + 1] ?? ''))) return;
    for (let end = start + 1; end <= Math.min(texts.length, start + LONGEST_RUN); end++) {
      const key = texts.slice(start, end).join('');
      if (hasDigit(key) && end - start < texts.length) runs.push({ start, end, key });
    }
  });
  return runs.slice(0, MOST_RUNS);
}

const selectHits = prepared((db, { first, last }: { first: string; last: string }) =>
  db
    .selectFrom('part_numbers')
    .selectAll()
    .where('number_key', '>=', first)
    .where('number_key', '<=', last)
    .orderBy('number_key')
    .orderBy('part_id')
    .orderBy('position')
    .limit(sql.lit(MOST_HITS)),
);

export async function findNumbers(db: Database, words: QueryWord[]): Promise<NumberHit[]> {
  const hits: NumberHit[] = [];
  for (const run of words.length > 0 ? runsOf(words) : []) {
    const { start, end, key } = run;
    const last = key.length < SHORTEST_PREFIX ? key : key + LAST_CHARACTER;
    for (const { part_id, position, number, number_key } of await selectHits(db, { first: key, last })) {
      const missing = number_key.length - key.length;
      hits.push({ start, end, key, partId: part_id, number, missing, isSku: position === SKU_POSITION });
    }
  }
  return hits;
}

/** The newest part in the chain that is on sale. */
function replacementOf(index: CatalogueIndex, part: Entry): Entry | undefined {
  const chain = new Set<Entry>();
  let next = index.byId.get(part.supersededBy ?? 0);
  // While changes are being read, an old link and a new one can look like a loop.
  for (; next && !chain.has(next); next = index.byId.get(next.supersededBy ?? 0)) chain.add(next);
  return [...chain].findLast(({ hidden }) => !hidden);
}

/** Counts each hit as a match for the words that spell it. Gives the old number behind each replacement. */
export function scoreNumbers(
  index: CatalogueIndex,
  hits: NumberHit[],
  scoresOfWords: Scores[],
  shown: Shown,
): Map<number, string> {
  const replaces = new Map<number, string>();
  const hitDirectly = new Set(hits.map(({ partId, key }) => `${partId} ${key}`));
  const longestFirst = hits.toSorted((a, b) => b.key.length - a.key.length);
  for (const { start, end, key, partId, number, missing, isSku } of longestFirst) {
    const part = index.byId.get(partId);
    if (!part) continue;
    const exact = missing === 0;
    const isLong = key.length >= LONG_PREFIX && hasDigit(key);
    const prefix = isLong ? SCORES.longPrefix - Math.min(missing, 20) : SCORES.shortPrefix;
    const score = exact ? SCORES.exact + (isSku ? SCORES.sku : 0) : prefix;
    const raise = ({ slot }: Entry, to: number): void => {
      for (const scores of scoresOfWords.slice(start, end)) scores[slot] = Math.max(scores[slot] ?? 0, to);
    };
    const replacement = part.supersededBy ? replacementOf(index, part) : undefined;
    raise(part, replacement ? score - 1 : score + 1);
    if (!replacement || !shown(replacement)) continue;
    raise(replacement, score);
    const isLongest = key.length === longestFirst[0]?.key.length;
    const ledHere = exact || (isLongest && !hitDirectly.has(`${replacement.id} ${key}`));
    if (ledHere && !replaces.has(replacement.id)) replaces.set(replacement.id, number);
  }
  return replaces;
}
