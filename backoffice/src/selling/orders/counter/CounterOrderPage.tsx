import type { Inserted } from '@motorcycle-parts/shared/platform/api/answer-schemas';
import { ApiError, api } from '@motorcycle-parts/shared/platform/api/client';
import { successMessage } from '@motorcycle-parts/shared/platform/attempts/send-once';
import type { Settings } from '@motorcycle-parts/shared/settings';
import Alert from '@mui/material/Alert';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { useDone } from '../../../platform/actions/use-done.ts';
import { useSendOnce } from '../../../platform/api/use-send-once.ts';
import { SaveBar } from '../../../platform/forms/SaveBar.tsx';
import { SaveForm } from '../../../platform/forms/SaveForm.tsx';
import { Page } from '../../../platform/layout/Page.tsx';
import { Columns, Section } from '../../../platform/layout/Section.tsx';
import { Pending } from '../../../platform/layout/States.tsx';
import { useShop } from '../../../platform/settings/use-shop.ts';
import { DeliveryInputs } from '../../delivery/DeliveryInputs.tsx';
import { Totals } from '../Totals.tsx';
import { CustomerInputs } from './CustomerInputs.tsx';
import { type CounterValues, counterAmounts, counterOrder, NEW_ORDER, taxDoubt } from './counter-values.ts';
import { LineInputs } from './LineInputs.tsx';
import { PaymentInputs } from './PaymentInputs.tsx';

function Summary({ shop }: { shop: Settings }): ReactElement {
  const values = useWatch() as CounterValues;
  const doubt = taxDoubt(values, shop);
  return (
    <Section title="To pay" hint="Placing the order reserves its parts.">
      <Totals {...counterAmounts(values, shop)} />
      {doubt && (
        <Alert role="note" severity="warning">
          {doubt}
        </Alert>
      )}
    </Section>
  );
}

export function CounterOrderPage(): ReactElement {
  const query = useShop();
  const shop = query.data;
  const done = useDone();
  const send = useSendOnce('counter');

  async function save(values: CounterValues, settings: Settings): Promise<void> {
    if (values.lines.length === 0) throw new Error('Add at least one part.');
    const body = counterOrder(values, settings);
    const sent = await send(
      values.lines.map(({ part }) => part._id),
      (headers) => api<Inserted>('/order/counter', { method: 'POST', body, headers }),
    ).catch(async (error: unknown) => {
      // A tax rate or a delivery price has changed, and the form would go on sending the old total.
      if (error instanceof ApiError && error.code === 'wrong_amount') await query.refetch();
      throw error;
    });
    await done(successMessage('Order placed', sent), `/orders/${sent.answer.insertedId}`);
  }

  return (
    <Page title="Phone or counter order" parent={{ to: '/orders', label: 'All orders' }}>
      {shop ? (
        <SaveForm values={NEW_ORDER} save={(values) => save(values, shop)}>
          <Columns side={<Summary shop={shop} />}>
            <LineInputs />
            <CustomerInputs />
            <Section title="Delivery">
              <DeliveryInputs shop={shop} />
            </Section>
            <PaymentInputs />
          </Columns>
          <SaveBar label="Place order" />
        </SaveForm>
      ) : (
        <Pending query={query} />
      )}
    </Page>
  );
}
