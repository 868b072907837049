import { exactly } from '../blocks/postings.ts';
import type { CatalogueIndex } from '../catalogue-index.ts';
import { FACTORS } from '../match-words.ts';
import type { Reading } from '../reading.ts';
import { onlyProminent } from './guess-words.ts';

const OPPOSITES = new Map([
  ['front', 'rear'],
  ['rear', 'front'],
  ['left', 'right'],
  ['right', 'left'],
]);

/** When "rear" is left out of `rear pads`, the search may find pads that name no side, but never "Front Pads". */
export function withoutOtherSide(index: CatalogueIndex, reading: Reading): Reading {
  const opposites = [...reading.leftOut].flatMap(
    (place) => OPPOSITES.get(reading.words[place]?.text ?? '') ?? [],
  );
  if (opposites.length === 0) return reading;
  const mentions = index.noScores();
  for (const word of opposites) index.words.score(exactly(word), FACTORS.whole, mentions);
  const barred = onlyProminent(mentions);
  return {
    ...reading,
    each: reading.each.map((scores) => scores.map((score, id) => (barred[id] ? 0 : score))),
  };
}
