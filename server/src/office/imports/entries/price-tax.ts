import type { TaxBasis } from '@motorcycle-parts/shared/office/imports/import-fields';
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

/** Whether the table's prices include tax. Unless the owner or the file says, they are like the shop's. */
export function pricesOf(reading: Reading, choices: Choices, terms: ShopTerms): TaxBasis | undefined {
  const column = reading.chosen.get('price')?.[0];
  return column && (choices.prices ?? statedFor(reading, column) ?? taxBasisOf(terms));
}

export function noteUnclearTax(reading: Reading, choices: Choices, terms: ShopTerms): void {
  const column = reading.chosen.get('price')?.[0];
  const remark = reading.table.remarks.find(speaksOfTax);
  if (!column || !remark || choices.prices || statedFor(reading, column)) return;
  noteColumn(
    reading.table,
    column,
    `The file says ${quoted(remark)}, which may not be meant for this column. Its prices are taken to ${terms.pricesIncludeTax ? 'include' : 'exclude'} tax.`,
  );
}

/** Gives the factor that adds tax to the table's prices or takes it off, so that they match the shop's prices. */
export function taxFactor(reading: Reading, choices: Choices, terms: ShopTerms): number {
  const column = reading.chosen.get('price')?.[0];
  if (!column?.sample || pricesOf(reading, choices, terms) === taxBasisOf(terms)) return 1;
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
  return (1 + (rate ?? 0) / 100) ** (adds ? 1 : -1);
}
