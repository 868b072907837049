import { keyOf } from '../../platform/text/fold.ts';
import type { Bike, Fitment } from './fitment-schemas.ts';

export type ModelName = Pick<Bike, 'make' | 'model'>;
export type Years = Pick<Fitment, 'yearFrom' | 'yearTo'>;

/** A plus is kept, since a Tracer 9 GT+ is not a Tracer 9 GT. */
export function nameKey(makeOrModel: string): string {
  return keyOf(makeOrModel.replaceAll('+', 'plus'));
}

/** The same for every spelling of a make and model. */
export function modelKey({ make, model }: ModelName): string {
  return `${nameKey(make)}/${nameKey(model)}`;
}

export function bikeKey(bike: Bike): string {
  return `${modelKey(bike)}/${bike.year ?? ''}`;
}

export function isSameBike(one: Bike | null, other: Bike | null): boolean {
  return one !== null && other !== null && bikeKey(one) === bikeKey(other);
}

export function describeBike({ make, model, year }: Partial<Bike>): string {
  return [year, make, model].filter(Boolean).join(' ');
}

export function describeYears({ yearFrom, yearTo }: Years): string {
  if (yearFrom === null) return yearTo === null ? 'All years' : `Up to ${yearTo}`;
  if (yearTo === null) return `${yearFrom} onwards`;
  return yearFrom === yearTo ? String(yearFrom) : `${yearFrom}–${yearTo}`;
}
