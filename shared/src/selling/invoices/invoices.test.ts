import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../settings.ts';
import { invoiceWording } from './invoice-wording.ts';
import { noTaxReason } from './no-tax-reason.ts';

const rate = (country, percent, more = {}) => ({ country, region: '', taxClass: '', rate: percent, ...more });
const DUTCH = [rate('NL', 21), rate('NL', 0, { taxClass: 'Helmets' }), rate('NO', 25)];
const NEUTRAL = 'No tax is charged on this sale.';

function reason({ from = 'NL', taxRates = DUTCH, rates = [0], to = '', postalCode = '', notes = {} }) {
  const { seller, noTaxNotes } = DEFAULT_SETTINGS;
  const settings = {
    seller: { ...seller, country: from },
    taxRates,
    noTaxNotes: { ...noTaxNotes, ...notes },
  };
  return noTaxReason(settings, { rates, destination: to ? { country: to, postalCode } : null });
}

test.each([
  [{ rates: [21] }, ''],
  [{ rates: [21, 0] }, 'The goods at 0% are zero-rated.'],
  [{}, 'The goods at 0% are zero-rated.'],
  [{ taxRates: [], to: 'CH' }, 'The seller charges no tax.'],
  [
    { to: 'CH' },
    'No tax is charged: the goods are exported to Switzerland (Article 146 of Directive 2006/112/EC).',
  ],
  [
    { from: 'GB', taxRates: [rate('GB', 20)], to: 'FR' },
    'No tax is charged: the goods are exported to France.',
  ],
  [{ taxRates: [], notes: { seller: 'Small business' } }, 'Small business'],
  [{ to: 'CH', notes: { export: 'Uitvoer' } }, 'Uitvoer'],
  [{ notes: { export: 'Uitvoer', zeroRated: 'Nultarief' } }, 'Nultarief'],
])('%j gives the reason "%s"', (sale, expected) => {
  expect(reason(sale)).toBe(expected);
});

test.each([
  ['another member state that has no rate', { to: 'DE', notes: { export: 'Uitvoer' } }],
  ['Northern Ireland', { to: 'GB', postalCode: 'BT1 1AA' }],
  ['a country whose rate was added after the order', { to: 'NO' }],
  ['a seller who has not given her country', { from: '', to: 'CH' }],
  ['a state without a rate', { from: 'US', taxRates: [rate('US', 7, { region: 'CA' })], to: 'US' }],
])('no exemption is claimed for %s', (_case, sale) => {
  expect(reason(sale)).toBe(NEUTRAL);
});

test('an invoice that was issued without net prices reads as it did then', () => {
  const amounts = { net: 40.5, tax: 8.5, total: 49 };
  const invoice = {
    kind: 'invoice',
    number: 'INV-000001',
    date: '2026-03-01',
    orderNumber: 1001,
    credits: null,
    seller: { name: 'Sample Parts Ltd', address: [], taxNumber: 'NL000', email: '', phone: '' },
    buyer: { name: 'Test Rider', address: ['Sample Street 1'], email: 'rider@example.com' },
    currency: 'USD',
    taxRate: 21,
    taxIncluded: true,
    rows: [{ name: 'Mirror', sku: '', quantity: 2, price: 24.5, ...amounts }],
    ...amounts,
    note: '',
  };
  const { columns, parties, sums, reasons, terms } = invoiceWording(invoice);
  expect(columns.map(({ label, cell }) => `${label} ${cell(invoice.rows[0])}`)).toEqual([
    'Qty 2',
    'Unit price $24.50',
    'Before tax $40.50',
    'Tax 21% $8.50',
    'Total $49.00',
  ]);
  expect({ parties, sums, reasons, terms }).toEqual({
    parties: [
      { heading: 'From', name: 'Sample Parts Ltd', lines: ['Tax number NL000'] },
      { heading: 'To', name: 'Test Rider', lines: ['Sample Street 1', 'rider@example.com'] },
    ],
    sums: { 'Total before tax': '$40.50', 'Tax at 21%': '$8.50' },
    reasons: [],
    terms: 'Paid in full. Amounts are in USD. Unit prices include tax.',
  });
});
