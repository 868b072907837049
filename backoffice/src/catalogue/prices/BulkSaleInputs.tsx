import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { choicesOf, FigureInput, InputRow, RadioInput } from '../../platform/forms/inputs.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { NO_SALE } from './price-values.ts';
import { SaleDateInputs } from './SaleDateInputs.tsx';

const KINDS = choicesOf({ percent: 'A percentage off', price: 'One price for all' });

export const BLANK_BULK_SALE = { kind: 'percent', sale: { ...NO_SALE, percent: '' } };

export function bulkSaleOf({ kind, sale: { price, percent, ...dates } }: typeof BLANK_BULK_SALE): object {
  return { sale: { ...dates, ...(kind === 'price' ? { price } : { percent }) } };
}

export function BulkSaleInputs(): ReactElement {
  const { currency } = useShop();
  return (
    <>
      <RadioInput source="kind" label="Reduction" choices={KINDS} />
      {useWatch({ name: 'kind' }) === 'price' ? (
        <FigureInput key="price" decimal source="sale.price" label={`Sale price (${currency})`} />
      ) : (
        <FigureInput
          key="percent"
          autoFocus
          decimal
          source="sale.percent"
          label="Off the list price (%)"
          parse={(text: string) => text.replace(/[-%]/g, '')}
        />
      )}
      <InputRow>
        <SaleDateInputs />
      </InputRow>
    </>
  );
}
