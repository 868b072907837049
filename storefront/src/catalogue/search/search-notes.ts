import { describeBike } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import { describeLoosening } from '@motorcycle-parts/shared/catalogue/search/loosening';
import type { Suggestions } from '@motorcycle-parts/shared/catalogue/search/search-schemas';

/** Sentences that explain the results: corrected or dropped words, a replaced number, or a bike named in the search. */
export function searchNotes({ parts, understood, loosened }: Suggestions): string[] {
  const notes: string[] = [];
  if (loosened && parts.length > 0) notes.push(describeLoosening(loosened));
  const newer = parts.find(({ replaces }) => replaces);
  if (newer) notes.push(`${newer.replaces} is an old number. It has been replaced by ${newer.name}.`);
  if (understood) {
    const { make, model, year } = understood;
    notes.push(`Your search names a bike: ${describeBike({ make: make ?? '', model: model ?? '', year })}.`);
  }
  return notes;
}
