import { addressOf, type BikeFields } from './bike-address.ts';

/** Where the API lists what the picker can offer next. */
export function choicesPath({ make, model }: BikeFields): string {
  return addressOf('/bikes', { make, model });
}
