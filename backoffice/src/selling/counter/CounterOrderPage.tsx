import { ApiError } from '@motorcycle-parts/shared/platform/api/client';
import { type Sent, successMessage } from '@motorcycle-parts/shared/platform/attempts/send-once';
import { COLLECTION } from '@motorcycle-parts/shared/selling/delivery/collection';
import { type CounterOrder, counterOrderSchema } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { Alert } from '@mui/material';
import type { ReactElement } from 'react';
import { BooleanInput, CreateBase, type RaRecord, useRefresh } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { useSendOnce } from '../../platform/attempts/use-send-once.ts';
import { RadioInput } from '../../platform/forms/inputs.tsx';
import { PageForm } from '../../platform/forms/PageForm.tsx';
import { useSaveRecord } from '../../platform/forms/SaveForm.tsx';
import { Page } from '../../platform/layout/Page.tsx';
import { Columns, Section } from '../../platform/layout/Section.tsx';
import { Loading } from '../../platform/layout/States.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { DeliveryInputs } from '../delivery/DeliveryInputs.tsx';
import { Totals } from '../lines/Totals.tsx';
import { CustomerInputs } from './CustomerInputs.tsx';
import { type CounterValues, counterAmounts, counterOrder, NEW_ORDER, taxDoubt } from './counter-values.ts';
import { LineInputs } from './LineInputs.tsx';

const PAID = { id: 'paid', name: 'Paid now', text: 'Cash or your own card terminal. The invoice is issued.' };
const ON_COLLECTION = { id: 'later', name: 'Pays later', text: 'You record the payment when you have it.' };
const IN_ADVANCE = { ...ON_COLLECTION, text: 'The order mail has your payment instructions.' };

function PaymentInputs(): ReactElement {
  const [method, payment] = useWatch({ name: ['delivery.method', 'payment'] });
  const collects = method === COLLECTION.id;
  return (
    <Section title="Payment">
      <RadioInput source="payment" label="When" choices={[collects ? ON_COLLECTION : IN_ADVANCE, PAID]} />
      {collects && payment === 'later' && (
        <BooleanInput
          source="inAdvance"
          label="Ask for payment in advance"
          helperText="The order mail then has your payment instructions. Otherwise it says to pay when collecting."
        />
      )}
    </Section>
  );
}

function ToPay(): ReactElement {
  const shop = useShop();
  const values = useWatch() as CounterValues;
  const doubt = taxDoubt(values.delivery, shop);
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

function CounterForm(): ReactElement {
  const shop = useShop();
  const saveRecord = useSaveRecord();
  const send = useSendOnce('counter');
  const refresh = useRefresh();

  function save(order: CounterOrder): Promise<Sent<RaRecord>> {
    const partIds = order.lines.map(({ partId }) => partId);
    return send(partIds, (headers) => saveRecord(order, { headers })).catch((error: unknown) => {
      // A price or a tax rate has changed, and the form would go on sending the old total.
      if (error instanceof ApiError && ['wrong_amount', 'price_changed'].includes(error.code)) refresh();
      throw error;
    });
  }

  return (
    <PageForm
      submit="Place order"
      schema={counterOrderSchema}
      names={{ custName: 'Name' }}
      values={NEW_ORDER}
      transform={(values) => counterOrder(values, shop)}
      save={save}
      done={(sent) => successMessage('Order placed', sent)}
      next={({ answer }) => `/orders/${answer.id}`}
    >
      <Columns side={<ToPay />}>
        <LineInputs />
        <CustomerInputs />
        <Section title="Delivery">
          <DeliveryInputs />
        </Section>
        <PaymentInputs />
      </Columns>
    </PageForm>
  );
}

export function CounterOrderPage(): ReactElement {
  return (
    <Page title="Phone or counter order" parent={{ to: '/orders', label: 'All orders' }}>
      <CreateBase authLoading={<Loading />}>
        <CounterForm />
      </CreateBase>
    </Page>
  );
}
