import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';

/** A bike as forms and addresses hold it. What has not been chosen is empty. */
export type BikeFields = Record<'make' | 'model' | 'year', string>;

export function fieldsOf(bike: KnownBike | null): BikeFields {
  return { make: bike?.make ?? '', model: bike?.model ?? '', year: String(bike?.year ?? '') };
}

/** Null until there is a make and a model. */
export function bikeOf({ make, model, year }: BikeFields): KnownBike | null {
  return make && model ? { make, model, year: year ? Number(year) : null } : null;
}

/** What a picker shows: the make that an address names by itself, or else the bike that counts. */
export function pickedFields({ make, model }: BikeFields, bike: KnownBike | null): BikeFields {
  return make && !model ? { make, model, year: '' } : fieldsOf(bike);
}

/** A path with the fields that are not empty. */
export function addressOf(path: string, fields: Record<string, string>): string {
  const search = String(new URLSearchParams(Object.entries(fields).filter(([, value]) => value)));
  return search ? `${path}?${search}` : path;
}

/** The API's `bike` parameter, which gives every part in the answer its `fit`. Empty without a bike. */
export function bikeParameter(bike: KnownBike | null): string {
  return bike ? `bike=${encodeURIComponent(JSON.stringify(bike, ['make', 'model', 'year']))}` : '';
}
