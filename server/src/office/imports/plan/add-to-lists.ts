import { modelKey } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import type { Fitment } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { keyOf } from '@motorcycle-parts/shared/platform/text/fold';
import type { PartLists } from '../../../catalogue/parts/read-parts.ts';
import { tidyLine } from '../values/text.ts';
import { groupBy } from './known-parts.ts';

const first = ({ yearFrom }: Fitment): number => yearFrom ?? Number.NEGATIVE_INFINITY;
const last = ({ yearTo }: Fitment): number => yearTo ?? Number.POSITIVE_INFINITY;
const listing = (bike: Fitment): string => `${modelKey(bike)}/${tidyLine(bike.note)}`;

/** Joins ranges that touch or overlap, so that one row a year becomes one range. */
export function joinYears(fitment: Fitment[]): Fitment[] {
  if (fitment.length < 2) return fitment;
  return [...groupBy(fitment, listing).values()].flatMap((bikes) => {
    const joined: Fitment[] = [];
    for (const bike of bikes.toSorted((a, b) => (a.yearFrom ?? 0) - (b.yearFrom ?? 0))) {
      const before = joined.at(-1);
      if (!before || first(bike) > last(before) + 1) joined.push({ ...bike });
      else if (last(bike) > last(before)) before.yearTo = bike.yearTo;
    }
    return joined;
  });
}

/** A part's bikes and numbers as a file adds to them. An import never takes any away. */
export class Lists {
  readonly added: PartLists = { fitment: [], numbers: [] };
  readonly #stored: PartLists;
  #bikes: Map<string, Fitment[]> | undefined;
  #numbers: Set<string> | undefined;

  constructor(stored: PartLists = { fitment: [], numbers: [] }) {
    this.#stored = stored;
  }

  /** Adds the bikes that the part's rows do not cover yet, and returns those. */
  addBikes(fitment: Fitment[]): Fitment[] {
    if (fitment.length === 0) return fitment;
    this.#bikes ??= groupBy(joinYears(this.#stored.fitment), listing);
    const bikes = this.#bikes;
    return fitment.filter((bike) => {
      const key = listing(bike);
      const listed = bikes.get(key);
      if (listed?.some((each) => first(each) <= first(bike) && last(bike) <= last(each))) return false;
      if (!listed?.push(bike)) bikes.set(key, [bike]);
      return this.added.fitment.push(bike);
    });
  }

  addNumbers(numbers: string[]): string[] {
    if (numbers.length === 0) return numbers;
    this.#numbers ??= new Set(this.#stored.numbers.map(keyOf));
    const keys = this.#numbers;
    return numbers.filter(
      (number) => !keys.has(keyOf(number)) && keys.add(keyOf(number)) && this.added.numbers.push(number),
    );
  }
}

const MOST = { fitment: LIMITS.fitmentRows, numbers: LIMITS.partNumbers };

/** Why a part cannot take these additions, if so. */
export function listsFault(stored: PartLists | undefined, added: Partial<PartLists>): string | undefined {
  const over = (['fitment', 'numbers'] as const).find(
    (list) => (stored?.[list].length ?? 0) + (added[list]?.length ?? 0) > MOST[list],
  );
  return over && `A part can have at most ${MOST[over]} ${over === 'fitment' ? 'bikes' : 'numbers'}.`;
}
