import type { TaxBasis } from '@motorcycle-parts/shared/office/imports/import-fields';
import { fold } from '@motorcycle-parts/shared/platform/text/fold';
import { speaksOfTax, taxOfHeader, taxStatedIn } from '../columns/price-words.ts';
import type { Choices } from '../columns/remember-columns.ts';
import { type Column, noteColumn } from '../columns/table.ts';
import { Unanswered } from '../files/unreadable.ts';
import type { Reading } from '../formats/format.ts';
import { type ShopTerms, taxBasisOf } from '../shop-terms.ts';
import { quoted } from '../values/text.ts';

function statedFor({ table, format }: Reading, column: Column): TaxBasis | undefined {
  return (
    format.taxBases?.get(column) ?? taxOfHeader(column.header) ?? taxStatedIn(table.remarks, column.header)
  );
}

/** The column that speaks for the table's prices. */
export function priceColumn({ chosen }: Reading): Column | undefined {
  return (chosen.get('price') ?? chosen.get('sale') ?? chosen.get('breaks'))?.[0];
}

/** Whether the table's prices include tax. Unless the owner or the file says, they are like the shop's. */
export function pricesOf(reading: Reading, choices: Choices, terms: ShopTerms): TaxBasis | undefined {
  const column = priceColumn(reading);
  return column && (choices.prices ?? statedFor(reading, column) ?? taxBasisOf(terms));
}

export function noteUnclearTax(reading: Reading, choices: Choices, terms: ShopTerms): void {
  const column = priceColumn(reading);
  const remark = reading.table.remarks.find(speaksOfTax);
  if (!column || !remark || choices.prices || statedFor(reading, column)) return;
  noteColumn(
    reading.table,
    column,
    `The file says ${quoted(remark)}, which may not be meant for this column. Its prices are taken to ${terms.pricesIncludeTax ? 'include' : 'exclude'} tax.`,
  );
}

/** The standard rate by which a column's prices are converted, with a note of it. */
function convertingRate(reading: Reading, column: Column, choices: Choices, terms: ShopTerms): number {
  const adds = terms.pricesIncludeTax;
  const difference = `${adds ? 'exclude' : 'include'} tax, and the shop's ${adds ? 'include' : 'exclude'} it`;
  const [rate, otherRate] = choices.taxRate === undefined ? terms.taxRates : [choices.taxRate];
  if (otherRate !== undefined) {
    throw new Unanswered({
      about: 'taxRate',
      message: `The prices in "${column.name}" ${difference}. Which rate should be ${adds ? 'added' : 'taken off'}?`,
      choices: [
        ...terms.taxRates.map((each) => ({ value: String(each), label: `${each}%` })),
        { value: '0', label: 'None: take the prices as written' },
      ],
    });
  }
  const why = rate === undefined ? 'The shop has no tax rate yet, so they' : 'They';
  const outcome = rate ? `${rate}% is ${adds ? 'added' : 'taken off'}` : `${why} are taken as written`;
  noteColumn(reading.table, column, `These prices ${difference}. ${outcome}.`);
  return rate ?? 0;
}

/** A field with prices, or `discount` for an amount off that includes tax. */
export type Priced = 'price' | 'sale' | 'compareAt' | 'breaks' | 'discount';

/** Gives the factor that adds tax to a field's prices or takes it off, so that they match the shop's prices. */
export type TaxFactor = (field: Priced, taxClass: string) => number;

/** Undefined if all of the table's prices are like the shop's. */
export function taxFactor(reading: Reading, choices: Choices, terms: ShopTerms): TaxFactor | undefined {
  const usual = pricesOf(reading, choices, terms);
  const differing = new Map<Priced, Column>();
  for (const field of ['price', 'sale', 'compareAt', 'breaks'] as const) {
    const column = reading.chosen.get(field)?.[0];
    if (!column?.sample) continue;
    const own = column === priceColumn(reading) ? undefined : taxOfHeader(column.header);
    if ((choices.prices ?? own ?? usual) !== taxBasisOf(terms)) differing.set(field, column);
  }
  const [column] = differing.values();
  const { amountOff } = reading.extras;
  if (amountOff?.sample && !terms.pricesIncludeTax) differing.set('discount', amountOff);
  if (differing.size === 0) return undefined;

  const standard = column
    ? convertingRate(reading, column, choices, terms)
    : (choices.taxRate ?? terms.taxRates[0] ?? 0);
  // A rate that the owner gives is for the whole file.
  const ofClass = new Map(choices.taxRate === undefined ? terms.classRates : []);
  if (column && [...ofClass.values()].some((rate) => rate !== null && rate !== standard))
    noteColumn(
      reading.table,
      column,
      'A part whose tax class has a rate of its own is converted by that rate.',
    );
  return (field, taxClass) => {
    if (!differing.has(field)) return 1;
    return (1 + (ofClass.get(fold(taxClass)) ?? standard) / 100) ** (terms.pricesIncludeTax ? 1 : -1);
  };
}
