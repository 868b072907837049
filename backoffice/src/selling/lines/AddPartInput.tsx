import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import { type ComponentProps, type ReactElement, useState } from 'react';
import { useFormContext } from 'react-hook-form';
import type { Row } from '../../platform/api/data-provider.ts';
import { LookupInput } from '../../platform/forms/LookupInput.tsx';

export function describeStock({ sku, yourPrice, currency, maxqty, backorder }: Part): string {
  const stock = backorder && !maxqty ? 'special order' : `${maxqty} available`;
  return [sku, formatMoney(yourPrice, currency), stock].filter(Boolean).join(' · ');
}

type Props = Pick<
  ComponentProps<typeof LookupInput<Row<Part>>>,
  'filter' | 'detail' | 'getOptionDisabled'
> & { onAdd: (part: Part) => void };

/** Hands over each part that is picked, and is then empty for the next. It borrows the form's field `pick`. */
export function AddPartInput({ onAdd, ...input }: Props): ReactElement {
  const { setValue } = useFormContext();
  const [picks, setPicks] = useState(0);

  function pick(part?: Part): void {
    if (!part) return;
    onAdd(part);
    setValue('pick', '');
    setPicks(picks + 1);
  }

  return (
    <LookupInput<Row<Part>>
      key={picks}
      autoFocus={picks > 0}
      source="pick"
      reference="parts"
      label="Add a part"
      placeholder="Name, SKU or number"
      onPick={pick}
      {...input}
    />
  );
}
