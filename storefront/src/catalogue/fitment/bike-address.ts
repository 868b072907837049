import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';

/** A bike as forms and addresses hold it. A field that has not been chosen is an empty string. */
export type BikeFields = Record<'make' | 'model' | 'year', string>;

export function fieldsOf(bike: KnownBike | null): BikeFields {
  return { make: bike?.make ?? '', model: bike?.model ?? '', year: String(bike?.year ?? '') };
}

/** A model counts only with its make, and a year only with its model. */
export function readBikeFields(parameters: URLSearchParams): BikeFields {
  const read = (name: string): string => parameters.get(name)?.trim() ?? '';
  const make = read('make');
  // Without JavaScript, the picker sends a newly chosen make along with a model of the make before it.
  const modelsOf = parameters.get('modelsOf') ?? make;
  const model = make && modelsOf === make ? read('model') : '';
  return { make, model, year: model ? read('year') : '' };
}

/** Null until there is a make and a model. */
export function bikeOf({ make, model, year }: BikeFields): KnownBike | null {
  return make && model ? { make, model, year: year ? Number(year) : null } : null;
}

export function bikeInAddress(): KnownBike | null {
  return bikeOf(readBikeFields(new URLSearchParams(location.search)));
}

/** What the picker starts with: a make that the address names without a model, or else the given bike. */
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

/** Where the API lists what the picker can offer next. */
export function choicesPath({ make, model }: BikeFields): string {
  return addressOf('/bikes', { make, model });
}
