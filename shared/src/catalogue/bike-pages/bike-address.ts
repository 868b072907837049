import { fold } from '../../platform/text/fold.ts';
import type { Bike } from '../fitment/fitment-schemas.ts';

export const BIKES_ADDRESS = '/bikes';

/**
 * A make or model as a piece of an address. It keeps all that `nameKey` keeps, so no two models share one, and the
 * address of any spelling finds the model.
 */
function slugOf(name: string): string {
  const words = fold(name.replaceAll('+', ' plus ')).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return encodeURIComponent(words.join('-'));
}

export function makeAddress(make: string): string {
  return `${BIKES_ADDRESS}/${slugOf(make)}`;
}

/** The page of a bike, such as `/bikes/honda/cbr600rr?year=2009`. */
export function bikeAddress({ make, model, year }: Bike): string {
  return `${makeAddress(make)}/${slugOf(model)}${year ? `?year=${year}` : ''}`;
}
