import type { PartDetail } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { saleProblem } from '@motorcycle-parts/shared/catalogue/prices/price-problems';
import {
  COMPARED_DAYS,
  type SalePreview,
  salePreviewQuery,
} from '@motorcycle-parts/shared/catalogue/prices/price-schemas';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import { Alert, Button } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { FigureInput, InputRow } from '../../platform/forms/inputs.tsx';
import { sentence } from '../../platform/forms/validation.ts';
import { QUIET } from '../../platform/lists/ListPage.tsx';
import { useOnly } from '../../platform/records/use-only.ts';
import { useShop } from '../../platform/settings/use-shop.ts';
import { NO_SALE, saleIn } from './price-values.ts';
import { SaleDateInputs } from './SaleDateInputs.tsx';

type Props = { part?: PartDetail };

/** Tells what customers will see of the sale as it is typed. */
function SaleOutcome({ part }: Props): ReactNode {
  const { currency, timeZone } = useShop();
  const [listPrice, sale] = useWatch({ name: ['price', 'sale'] });
  const query = { ...sale, listPrice, ...(part && { partId: part._id }) };
  const typed = salePreviewQuery.safeParse(query).data;
  const enabled = typed !== undefined;
  const { data } = useOnly<SalePreview>('sale-preview', query, { enabled, ...QUIET });
  if (!typed || !data) return null;

  const { state, wasPrice } = data;
  const hasNoEffect = saleProblem(typed.price, typed.listPrice);
  const lead = `${state === 'planned' ? 'From the first day, customers' : 'Customers'} see ${formatMoney(typed.price, currency)}`;
  function outcome(): string {
    if (state === 'over') return 'This sale is over, so customers pay the list price.';
    if (hasNoEffect) return 'The sale price is not below the list price, so customers pay the list price.';
    if (!wasPrice)
      return `${lead} with nothing crossed out, because the part has cost no more than that in the ${COMPARED_DAYS} days before.`;
    const why = wasPrice < Number(listPrice) ? `: its lowest price in the ${COMPARED_DAYS} days before` : '';
    return `${lead} with ${formatMoney(wasPrice, currency)} crossed out${why}.`;
  }
  return (
    <Alert role="status" severity={wasPrice ? 'info' : 'warning'}>
      {outcome()} {(typed.from || typed.until) && `The days go by the time zone ${timeZone}.`}
    </Alert>
  );
}

export function SaleInputs({ part }: Props): ReactElement {
  const { currency } = useShop();
  const { setValue, setFocus } = useFormContext();
  const hasSale = saleIn(useWatch({ name: 'sale' })) !== null;

  function validate(text: string, { price }: { price: string }): string | undefined {
    // The list price may be lowered below a stored sale, which then has no effect.
    const isNew = Number(text) > 0 && Number(price) > 0 && Number(text) !== part?.sale?.price;
    const problem = isNew && saleProblem(Number(text), Number(price));
    return problem ? sentence(problem) : undefined;
  }

  function remove(): void {
    setValue('sale', NO_SALE, { shouldDirty: true });
    setFocus('sale.price');
  }

  return (
    <>
      <InputRow>
        <FigureInput decimal source="sale.price" label={`Sale price (${currency})`} validate={validate} />
        <SaleDateInputs />
      </InputRow>
      <SaleOutcome part={part} />
      {hasSale && <Button onClick={remove}>Remove the sale</Button>}
    </>
  );
}
