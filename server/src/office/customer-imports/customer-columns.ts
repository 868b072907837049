import { keyOf } from '@motorcycle-parts/shared/platform/text/fold';
import { Unreadable } from '../imports/files/unreadable.ts';
import { shortened } from '../imports/values/text.ts';
import type { ListFile } from '../list-imports/list-report.ts';
import { splitAtHeader } from '../list-imports/list-rows.ts';

/** Column names as `keyOf` writes them, the best first. */
const NAMES = {
  email: ['email', 'useremail', 'emailaddress', 'customeremail'],
  firstName: ['firstname', 'givenname'],
  lastName: ['lastname', 'surname'],
  name: ['name', 'fullname', 'customername', 'displayname'],
  phone: ['phone', 'phonenumber', 'telephone'],
  company: ['company'],
  line1: ['address1', 'addressline1', 'address', 'street'],
  line2: ['address2', 'addressline2'],
  city: ['city', 'town'],
  region: ['provincecode', 'statecode', 'province', 'state', 'region'],
  postalCode: ['zip', 'postcode', 'postalcode', 'zipcode'],
  country: ['countrycode', 'country', 'countryregion'],
};

/** WooCommerce has two addresses and Shopify one. `own` is the columns that name none of them. */
const GROUPS = ['shipping', 'billing', 'defaultaddress', 'own'] as const;

type Field = keyof typeof NAMES;
type Group = (typeof GROUPS)[number];
export type Details = Record<Field, string>;

export interface WrittenCustomer {
  row: number;
  groups: Record<Group, Details>;
  /** A stray separator has moved some of its cells. */
  isTooWide: boolean;
}

function columnsOf(headers: string[], group: Group): [Field, number[]][] {
  const names = headers.map(keyOf).map((key) => {
    if (group === 'own') return key;
    return key.includes(group) ? key.replace(group, '') : '';
  });
  return Object.entries(NAMES).map(([field, known]) => [
    field as Field,
    known.map((name) => names.indexOf(name)).filter((column) => column >= 0),
  ]);
}

function isHeader(cells: string[]): boolean {
  return GROUPS.some((group) =>
    columnsOf(cells, group).some(([field, found]) => field === 'email' && found.length > 0),
  );
}

/** The customers as they are written, and what to know of the file's columns. */
export function readColumns({ rows }: ListFile): { customers: WrittenCustomer[]; notes: string[] } {
  const table = splitAtHeader(rows, isHeader);
  if (!table) throw new Unreadable('This is not a list of customers: no column is named "Email".');
  const { header: headers, body } = table;
  const layout = GROUPS.map((group) => [group, columnsOf(headers, group)] as const);
  const customers = body.map(({ row, cells }) => {
    const groups = layout.map(([group, fields]) => [
      group,
      Object.fromEntries(
        fields.map(([field, columns]) => [field, cells[columns.find((column) => cells[column]) ?? -1] ?? '']),
      ),
    ]);
    return {
      row,
      groups: Object.fromEntries(groups),
      isTooWide: cells.findLastIndex(Boolean) >= headers.length,
    };
  });

  const found = layout.flatMap(([, fields]) => fields).filter(([, columns]) => columns.length > 0);
  const used = new Set(found.flatMap(([, columns]) => columns));
  const unused = headers.filter(
    (name, column) => name && !used.has(column) && body.some(({ cells }) => cells[column]),
  );
  const notes = [];
  if (!found.some(([field]) => field === 'line1'))
    notes.push('The file has no column for the street, so it brings accounts without addresses.');
  if (unused.length > 0) notes.push(`Not used: ${unused.map((name) => shortened(name)).join(', ')}.`);
  return { customers, notes };
}
