import type { TriedPrice } from '@motorcycle-parts/shared/catalogue/price-groups/price-group-schemas';
import { priceTrialSchema } from '@motorcycle-parts/shared/catalogue/price-groups/price-group-schemas';
import { formatCount } from '@motorcycle-parts/shared/platform/locale/locale';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import { Alert } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { useDataProvider } from 'react-admin';
import { FormProvider, useForm, useWatch } from 'react-hook-form';
import type { Row } from '../../platform/api/data-provider.ts';
import { Facts } from '../../platform/display/Facts.tsx';
import { Detail } from '../../platform/display/Text.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { PartInput } from '../parts/PartInput.tsx';
import type { GroupValues } from './group-values.ts';
import { groupRequest } from './group-values.ts';

function reasonOf({ by, name, percent }: TriedPrice): string {
  if (percent === null) return 'The part’s fixed price';
  const source = {
    part: 'the part’s exception',
    brand: `the brand ${name}`,
    category: `the category ${name}`,
    group: 'the group’s discount',
  }[by];
  return `${formatCount(percent)}% off, by ${source}`;
}

function Outcome({ tried }: { tried: TriedPrice }): ReactElement {
  const { price, tradePrice, yourPrice, currency } = tried;
  const money = (amount: number): string => formatMoney(amount, currency);
  return (
    <Facts
      facts={{
        'List price': money(price),
        'Trade price': (
          <>
            <strong>{money(tradePrice)}</strong>
            <Detail>{reasonOf(tried)}</Detail>
          </>
        ),
        Today: yourPrice < tradePrice && `${money(yourPrice)}, because a sale is lower`,
      }}
    />
  );
}

/** Shows what a part would cost with the terms as they are typed, saved or not. */
export function TryPrice(): ReactElement {
  const provider = useDataProvider();
  const terms = groupRequest(useWatch() as GroupValues);
  // The part is no field of the group, so picking one must not count as a change.
  const own = useForm({ defaultValues: { partId: '' } });
  const partId = own.watch('partId');
  const { data: trial } = priceTrialSchema.safeParse({ ...terms, partId });
  const { data, error } = useQuery({
    queryKey: ['price-trial', trial],
    queryFn: () => provider.create<Row<TriedPrice>>('price-groups/trial', { data: trial as object }),
    enabled: Boolean(trial),
    placeholderData: keepPreviousData,
    retry: false,
  });

  function outcome(): ReactNode {
    if (!trial) return partId && <Detail>Fill in the percentages to see its price.</Detail>;
    return error ? <Alert severity="error">{error.message}</Alert> : data && <Outcome tried={data.data} />;
  }

  return (
    <Section title="Try a part" hint="With what you have typed, saved or not.">
      <FormProvider {...own}>
        <PartInput source="partId" label="Part" />
      </FormProvider>
      <div role="status">{outcome()}</div>
    </Section>
  );
}
