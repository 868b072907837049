import { DEFAULT_SETTINGS } from '@motorcycle-parts/shared/settings';
import { expect, test } from 'vitest';
import { startingValues } from './checkout-values.ts';

const shop = { ...DEFAULT_SETTINGS, deliveryMethods: [{ id: 'post', countries: ['GB'] }] };
const billingAddress = { line1: '1 Sample Street', country: 'GB' };
const addressFor = (last) => startingValues(shop, null, last, {}, { billingAddress }).address;

test("a trade customer's parcel goes to her invoice address, until she has used another", () => {
  expect(addressFor(null)).toEqual(billingAddress);
  expect(addressFor({ line1: '2 Sample Yard', country: 'GB' }).line1).toBe('2 Sample Yard');
});
