import type { Period } from '@motorcycle-parts/shared/platform/calendar/period-schemas';
import { toMajor } from '@motorcycle-parts/shared/platform/money/money';
import type { Invoice } from '@motorcycle-parts/shared/selling/invoices/invoice-schemas';
import { RATE_PER_PERCENT } from '@motorcycle-parts/shared/selling/pricing/price-basket';
import { chunksInSpan } from '../../platform/database/in-chunks.ts';
import type { Database } from '../../platform/database/tables.ts';
import { csvPieces } from '../../platform/http/csv.ts';
import { shopCurrency } from '../../platform/money/currency.ts';
import { taxesByPlace } from '../../selling/invoices/corrected-invoices.ts';
import { kindOf } from '../../selling/statements/statement-tables.ts';

/**
 * A row for each rate of every invoice and credit note of the period. Credit notes are negative, so a column's sum is
 * the net.
 */
export function taxCsv(db: Database, { from, to }: Period): AsyncGenerator<string> {
  const invoices = db
    .selectFrom('invoices')
    .select(['day', 'number', 'kind', 'currency', 'content', 'tax_country', 'tax_region']);
  return csvPieces(
    [
      'Date',
      'Number',
      'Kind',
      'Order',
      'Customer',
      'Country',
      'Region',
      'Tax rate',
      'Currency',
      'Net',
      'Tax',
      'Total',
      'Reverse charge',
      'VAT number',
    ],
    chunksInSpan(invoices, 'invoices', { column: 'day', from, to }),
    (rows) =>
      rows.flatMap(({ day, number, kind, currency, content, tax_country, tax_region }) => {
        const invoice: Invoice = JSON.parse(content);
        const sign = kind === 'invoice' ? 1 : -1;
        return taxesByPlace(invoice, { country: tax_country, region: tax_region }).map(
          ({ country, region, taxRate, net, tax }) => [
            day,
            number,
            kind.replace('_', ' '),
            invoice.orderNumber,
            invoice.buyer.name,
            country,
            region,
            taxRate / RATE_PER_PERCENT,
            currency,
            ...[net, tax, net + tax].map((minor) => toMajor(sign * minor, currency)),
            taxRate === 0 && invoice.reverseCharge?.countries.includes(country) ? 'yes' : 'no',
            invoice.buyer.taxNumber ?? '',
          ],
        );
      }),
  );
}

/** Money that was paid back, and the reversal of a payment, are negative, so a column's sum is what was received. */
export async function* accountPaymentsCsv(db: Database, { from, to }: Period): AsyncGenerator<string> {
  const currency = await shopCurrency(db);
  const payments = db
    .selectFrom('account_payments')
    .innerJoin('users', 'users.id', 'user_id')
    .selectAll('account_payments')
    .select(['name', 'company', 'email']);
  yield* csvPieces(
    [
      'Date',
      'Number',
      'Kind',
      'Reverses',
      'Customer',
      'Company',
      'E-mail',
      'Method',
      'Reference',
      'Currency',
      'Amount',
    ],
    chunksInSpan(payments, 'account_payments', { column: 'day', from, to }),
    (rows) =>
      rows.map((row) => [
        row.day,
        row.id,
        kindOf(row),
        row.reverses_id,
        row.name,
        row.company,
        row.email,
        row.tender,
        row.reference,
        currency,
        toMajor(row.amount, currency),
      ]),
  );
}
