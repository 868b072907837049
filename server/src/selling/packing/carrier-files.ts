import { countryName } from '@motorcycle-parts/shared/platform/places/countries';
import { findRegion } from '@motorcycle-parts/shared/platform/places/regions';
import type { Address } from '@motorcycle-parts/shared/selling/delivery/delivery-schemas';
import type { Carrier } from '@motorcycle-parts/shared/selling/packing/packing-schemas';
import { parseIncompletePhoneNumber, parsePhoneNumberFromString } from 'libphonenumber-js/min';
import { type Cell, harmless, plainCsv } from '../../platform/http/csv.ts';

export interface Label extends Address {
  reference: string;
  email: string;
  phone: string;
  method: string;
  /** Null if any of its parts has no weight. The carrier then asks, where too low a weight would be fined. */
  grams: number | null;
}

const GRAMS_IN_OUNCE = 28.349523125;

/** Only digits, after at most a +. A spreadsheet cannot run that, so it needs no apostrophe, which a carrier would refuse. */
function dialled({ phone }: Label): string {
  const [number = ''] = phone.normalize('NFKC').split(/ext|[x#]/i);
  return parsePhoneNumberFromString(number)?.number ?? parseIncompletePhoneNumber(number);
}

const kilograms = ({ grams }: Label): Cell => grams && grams / 1000;
const ounces = ({ grams }: Label): Cell => grams && Math.ceil((grams / GRAMS_IN_OUNCE) * 10) / 10;
const state = ({ country, region }: Label): Cell => findRegion(country, region)?.written ?? region;

/** A column is a field of the label, which is kept from running as a formula, or what a function makes of it. */
type Column = keyof Label | ((label: Label) => Cell);

const asText =
  (cell: (label: Label) => Cell): Column =>
  (label) =>
    harmless(cell(label));

const COLUMNS: Record<Carrier, Record<string, Column>> = {
  'click-and-drop': {
    'Order reference': 'reference',
    'Full name': 'name',
    'Address Line 1': 'line1',
    'Address Line 2': 'line2',
    City: 'city',
    County: 'region',
    Postcode: 'postalCode',
    Country: ({ country }) => countryName(country),
    Email: 'email',
    // Its phone numbers are digits alone.
    Phone: (label) => dialled(label).replace('+', '00'),
    'Weight (kg)': kilograms,
    'Delivery method': 'method',
  },
  'pirate-ship': {
    'Order ID': 'reference',
    Name: 'name',
    Address: 'line1',
    'Address Line 2': 'line2',
    City: 'city',
    State: asText(state),
    Zipcode: 'postalCode',
    Country: 'country',
    Email: 'email',
    Phone: dialled,
    Ounces: ounces,
    'Delivery method': 'method',
  },
  sendcloud: {
    'Order reference': 'reference',
    'Customer name': 'name',
    Address: 'line1',
    'Address 2': 'line2',
    City: 'city',
    State: asText(state),
    'Postal code': 'postalCode',
    'Country code': 'country',
    Email: 'email',
    Phone: dialled,
    'Weight (kg)': kilograms,
    'Delivery method': 'method',
  },
};

/** It has no byte order mark, which a carrier might read as part of the first column's name. */
export function carrierFile(carrier: Carrier, labels: Label[]): string {
  const rows = labels.map((label) =>
    Object.values(COLUMNS[carrier]).map((column) =>
      typeof column === 'function' ? column(label) : harmless(label[column]),
    ),
  );
  const header = Object.keys(COLUMNS[carrier]);
  return plainCsv([header, ...rows], false);
}
