import { nameKey } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import type { Fitment } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { keyOf } from '@motorcycle-parts/shared/platform/text/fold';
import { LRUCache } from 'lru-cache';
import type { PartLists } from '../../../catalogue/parts/read-parts.ts';
import { addToGroup } from '../../../platform/group-by.ts';
import { bikeOf, type Entry } from '../entries/entry.ts';
import { tidyLine } from '../values/text.ts';
import { groupByFilled } from './known-parts.ts';

const first = ({ yearFrom }: Fitment): number => yearFrom ?? Number.NEGATIVE_INFINITY;
const last = ({ yearTo }: Fitment): number => yearTo ?? Number.POSITIVE_INFINITY;

/** Finding a name's key is several times quicker than making it, and a catalogue has few makes and models. */
const nameKeys = new LRUCache<string, string>({ max: 20_000 });

function keyOfName(name: string): string {
  const known = nameKeys.peek(name);
  if (known === undefined) nameKeys.set(name, nameKey(name));
  return known ?? nameKey(name);
}

const listing = ({ make, model, note }: Fitment): string =>
  `${keyOfName(make)}/${keyOfName(model)}/${note && tidyLine(note)}`;

/** Joins ranges that touch or overlap, so that one row a year becomes one range. */
function joinYears(fitment: Fitment[]): Fitment[] {
  if (fitment.length < 2) return fitment;
  const listings = groupByFilled(fitment, listing);
  if (listings.size === fitment.length) return fitment;
  return [...listings.values()].flatMap((bikes) => {
    const joined: Fitment[] = [];
    for (const bike of bikes.toSorted((a, b) => (a.yearFrom ?? 0) - (b.yearFrom ?? 0))) {
      const before = joined.at(-1);
      if (!before || first(bike) > last(before) + 1) joined.push(bike);
      else if (last(bike) > last(before)) joined[joined.length - 1] = { ...before, yearTo: bike.yearTo };
    }
    return joined;
  });
}

/** Gives those that `add` took, if any. Mostly that is all, and the list then needs no copy. */
function takenBy<Item>(items: Item[] | undefined, add: (item: Item) => boolean): Item[] | undefined {
  const taken = items?.filter(add);
  if (!taken?.length) return undefined;
  return taken.length === items?.length ? items : taken;
}

/** The bikes that a part's rows add. They are put together only when they are stored, since they can be half a million. */
export function bikesToWrite(entries: Entry[], outcomes: Map<Entry, { bikes?: Fitment[] }>): Fitment[] {
  const bikes: Fitment[] = [];
  for (const entry of entries) {
    bikes.push(...(outcomes.get(entry)?.bikes ?? []));
    for (const repeat of entry.repeats ?? []) if (repeat.isNew) bikes.push(bikeOf(repeat));
  }
  return entries.find((entry) => outcomes.has(entry))?.reading.format.verbatim ? bikes : joinYears(bikes);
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

  /** Adds the bike unless the part's rows cover it. True if it did. */
  addBike(bike: Fitment): boolean {
    this.#bikes ??= groupByFilled(joinYears(this.#stored.fitment), listing);
    const key = listing(bike);
    const listed = this.#bikes.get(key);
    if (listed?.some((each) => first(each) <= first(bike) && last(bike) <= last(each))) return false;
    addToGroup(this.#bikes, key, bike);
    this.added.fitment.push(bike);
    return true;
  }

  addBikes(fitment: Fitment[] | undefined): Fitment[] | undefined {
    return takenBy(fitment, (bike) => this.addBike(bike));
  }

  addNumbers(numbers: string[] | undefined): string[] | undefined {
    return takenBy(numbers, (number) => {
      this.#numbers ??= new Set(this.#stored.numbers.map(keyOf));
      if (this.#numbers.has(keyOf(number))) return false;
      this.#numbers.add(keyOf(number));
      this.added.numbers.push(number);
      return true;
    });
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
