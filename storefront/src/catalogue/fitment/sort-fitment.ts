import { describeBike } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import type { Fitment } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';

const { compare } = new Intl.Collator('en', { numeric: true });

export function sortFitment(rows: Fitment[]): Fitment[] {
  return rows.toSorted(
    (a, b) => compare(describeBike(a), describeBike(b)) || (a.yearFrom ?? 0) - (b.yearFrom ?? 0),
  );
}
