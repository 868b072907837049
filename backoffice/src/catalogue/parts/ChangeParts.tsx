import type { PartBulk, PartBulkReport } from '@motorcycle-parts/shared/catalogue/parts/part-bulk-schemas';
import { COMPARED_DAYS } from '@motorcycle-parts/shared/catalogue/prices/price-schemas';
import { describeDates } from '@motorcycle-parts/shared/catalogue/prices/sale-dates';
import { counted, formatCount } from '@motorcycle-parts/shared/platform/locale/locale';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import { Alert, Box, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { BulkDialog } from '../../platform/bulk/BulkDialog.tsx';
import { Entries, type Entry } from '../../platform/display/Entries.tsx';
import { Clamp, Detail } from '../../platform/display/Text.tsx';

export type Change = PartBulk['change'];

type Example = PartBulkReport['examples'][number];

const FIELD_WORDS = {
  category: 'category',
  brand: 'brand',
  weight: 'weight',
  bin: 'bin',
  reorderAt: 'reorder level',
  taxClass: 'tax class',
  shippingClass: 'shipping class',
};

function describeSale(sale: Change['sale'], parts: string, currency: string): string {
  if (!sale) return `This ends the sale of ${parts}, whether it is running or planned.`;
  const size = sale.price
    ? `for ${formatMoney(sale.price, currency)}`
    : `at ${sale.percent}% off the list price`;
  return `This sells ${parts} ${size}${describeDates(sale)}, in place of any other sale. What is crossed out is the lowest price of the ${COMPARED_DAYS} days before.`;
}

function describeOrdering(
  { backorder, leadDays, reorderAt, reorderTo }: Change,
  parts: string,
): string | undefined {
  if (backorder)
    return `This lets customers order ${parts} beyond the stock. They are told how long they will wait.`;
  if (backorder === false)
    return `This limits new orders of ${parts} to the stock. Orders that are waiting go on waiting.`;
  if (typeof leadDays === 'number') return `This gives ${parts} a lead time of ${counted(leadDays, 'day')}.`;
  if (leadDays === null) return `This gives ${parts} the lead time of the supplier, or else the shop’s.`;
  if (typeof reorderAt !== 'number') return undefined;
  const target = typeof reorderTo === 'number' ? `, to fill up to ${formatCount(reorderTo)}` : '';
  return `This gives ${parts} a reorder level of ${formatCount(reorderAt)}${target}.`;
}

function describeChange(change: Change, parts: string, currency: string): string {
  const { hidden, pricePercent, sale, weight } = change;
  if (sale !== undefined) return describeSale(sale, parts, currency);
  if (pricePercent !== undefined) {
    const way = pricePercent < 0 ? 'lowers' : 'raises';
    return `This ${way} the price of ${parts} by ${Math.abs(pricePercent)}%, rounded half up. Sales, quantity prices and orders already placed keep their prices.`;
  }
  if (hidden !== undefined)
    return `This ${hidden ? `takes ${parts} out of` : `puts ${parts} into`} the shop.`;
  if (typeof weight === 'number') return `This gives ${parts} a weight of ${formatCount(weight)} g each.`;
  const ordering = describeOrdering(change, parts);
  if (ordering) return ordering;
  const [name, value] = Object.entries(change)[0] ?? [];
  const field = FIELD_WORDS[name as keyof typeof FIELD_WORDS];
  if (value) return `This gives ${parts} the ${field} “${value}”.`;
  return name?.endsWith('Class')
    ? `This gives ${parts} the standard ${field}.`
    : `This leaves ${parts} without a ${field}.`;
}

function pricesOf({ price, newPrice, sale }: Example, change: Change, currency: string): ReactNode {
  const newSale = change.sale && sale;
  const after = newSale ? newSale.price : newPrice;
  if (after === price) return null;
  const crossed = newSale?.wasPrice ? formatMoney(newSale.wasPrice, currency) : 'Nothing';
  return (
    <Box sx={{ textAlign: 'right' }}>
      {formatMoney(price, currency)} → <strong>{formatMoney(after, currency)}</strong>
      {newSale && newSale.wasPrice !== price && <Detail>{crossed} is crossed out</Detail>}
    </Box>
  );
}

function preview(change: Change, { changed, examples, currency }: PartBulkReport): ReactElement {
  const entry = (example: Example): Entry => ({
    key: example._id,
    title: <Clamp lines={1}>{example.name}</Clamp>,
    text: <Detail lines={1}>{example.sku}</Detail>,
    aside: pricesOf(example, change, currency),
  });
  return (
    <>
      {change.sale && examples[0]?.sale?.state === 'over' && (
        <Alert severity="warning">The last day has passed, so this sale would lower no price.</Alert>
      )}
      <Typography>{describeChange(change, counted(changed, 'part'), currency)}</Typography>
      <Entries label="Preview" items={examples} entry={entry} />
      {changed > examples.length && <Detail>and {formatCount(changed - examples.length)} more</Detail>}
    </>
  );
}

interface Props {
  /** Goes before the scope's words, as in "Hide 3 selected parts". */
  deed: string;
  change: Change;
  onBack?: () => void;
}

/** Previews one change of the selected parts, and makes it when that is confirmed. */
export function ChangeParts({ deed, change, onBack }: Props): ReactElement {
  return (
    <BulkDialog<PartBulkReport>
      create="parts/bulk"
      // A percentage that is sent again after a lost answer must not be added twice.
      once={() => ['bulk', ...Object.keys(change)]}
      title={(words) => `${deed} ${words}?`}
      request={{ change }}
      apply={({ version }) => ({ preview: false, ifVersion: version })}
      describe={(report) => preview(change, report)}
      confirm={(count) => `Change ${counted(count, 'part')}`}
      done={(count) => `${counted(count, 'part')} changed`}
      onBack={onBack}
    />
  );
}
