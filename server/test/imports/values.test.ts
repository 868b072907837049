import { expect, test } from 'vitest';
import { readYears } from '../../src/catalogue/fitment/read-years.ts';
import { priceKind, taxOfHeader } from '../../src/office/imports/columns/price-words.ts';
import { plainText } from '../../src/office/imports/values/html.ts';
import { readNumber } from '../../src/office/imports/values/numbers.ts';

test.each([
  ['12,50', 12.5],
  ['1.299,00', 1299],
  ['$1,299.00', 1299],
  ['1\u00a0299,5 €', 1299.5],
  ["CHF 1'299.00", 1299],
  ['1,29,900.00', 129900],
  ['Rp. 1.250.000', 1250000],
  ['12,-', 12],
  ['.5', 0.5],
  ['0,125', 0.125],
  ['１２．５', 12.5],
  ['1.999e+01', 19.99],
  ['−3', -3],
  ['(3)', -3],
  ['3-', -3],
  ['-$3.10', -3.1],
  ['US$ 5', 5],
  [3.0599999999999996, 3.06],
])('%s is %d', (text, value) => {
  expect(readNumber(text, 'money').values).toEqual({ '.': value, ',': value });
});

test.each([
  '12 kg',
  'about 5',
  '1.2.3',
  '12,34,5',
  '10-12',
  '10+',
  '>5',
  '5%',
  '1/2',
  '1 2',
  'NaN',
  'Infinity',
  '0x10',
  '2k',
])('%s is not a number', (text) => expect(readNumber(text, 'money')).toBeUndefined());

test.each([
  ['2007-2012', [[2007, 2012]]],
  ['07-12', [[2007, 2012]]],
  ["'98 – '03", [[1998, 2003]]],
  ['1925-28', [[1925, 1928]]],
  ['2015+', [[2015, null]]],
  ['2015 onwards', [[2015, null]]],
  ['up to 2005', [[null, 2005]]],
  ['All', [[null, null]]],
  [
    '2007, 2009-10',
    [
      [2007, 2007],
      [2009, 2010],
    ],
  ],
  ['2007/09', undefined],
  ['207', undefined],
  ['early', undefined],
])('the years %s', (text, spans) => {
  expect(readYears(text)?.map(({ yearFrom, yearTo }) => [yearFrom, yearTo])).toEqual(spans);
});

test.each([
  ['retail', ['MSRP', 'R.R.P.', 'Retail price (inc VAT)', 'ListPrice', 'Verkaufspreis', 'selling_price']],
  [
    'cost',
    ['Cost', 'Imp. $', 'DLR $', 'Dealer Price', 'Your price', 'Net', 'Einkaufspreis', 'unit_cost', 'Trade'],
  ],
  ['plain', ['Price', 'Unit price', 'Price (€)', 'Preis']],
  ['offer', ['Sale price', 'Old price']],
  [
    undefined,
    ['Net weight', 'Supplier', 'Price group', 'price_type', 'Impact on price', 'Discount %', '$12.50'],
  ],
])('price columns of the kind %s', (kind, headers) => {
  expect(headers.map(priceKind)).toEqual(headers.map(() => kind));
});

test.each([
  [
    'without-tax',
    [
      'RRP ex VAT',
      'Price ex. GST',
      'Price (tax excl.)',
      'price_excl_tax',
      'Price + VAT',
      'VK netto',
      'Preis zzgl. MwSt.',
      'Prix HT',
      'Precio sin IVA',
      'Prezzo IVA esclusa',
      'Cena bez DPH',
      'Prijs excl. btw',
      'Price before tax',
      'PriceExVAT',
    ],
  ],
  [
    'with-tax',
    [
      'RRP inc VAT',
      'Price (tax incl.)',
      'Price including 20% VAT',
      'UVP inkl. MwSt',
      'Bruttopreis',
      'Prix TTC',
      'Precio con IVA',
      'Cena s DPH',
      'Gross price',
    ],
  ],
  [undefined, ['Price', 'Export price', 'Index price', 'Internet price', 'Grossist', 'Prices tax class']],
])('prices that are %s', (basis, headers) => {
  expect(headers.map((header) => [header, taxOfHeader(header)])).toEqual(
    headers.map((header) => [header, basis]),
  );
});

test('HTML becomes plain text, and plain text stays', () => {
  const html =
    '<h2>Kit</h2><p>Nuts &amp; <a href="x">bolts</a></p><script>go()</script><ul><li>M6</li><li>M8</li></ul>';
  expect(plainText(html)).toBe('Kit\n\nNuts & bolts\n\n• M6\n• M8');
  expect(plainText('Gap < 2 mm, <left> side\nR&D')).toBe('Gap < 2 mm, <left> side\nR&D');
});
