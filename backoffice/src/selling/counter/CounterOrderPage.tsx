import { counterOrderSchema } from '@motorcycle-parts/shared/selling/counter/counter-schemas';
import { offersParcels } from '@motorcycle-parts/shared/selling/orders/parcels';
import { Button, Stack } from '@mui/material';
import { type ReactElement, type ReactNode, useState } from 'react';
import { CreateBase, Form } from 'react-admin';
import { Link as RouterLink } from 'react-router-dom';
import { useCan } from '../../people/roles/Can.tsx';
import { schemaResolver } from '../../platform/forms/validation.ts';
import { Page } from '../../platform/layout/Page.tsx';
import { Columns, Section } from '../../platform/layout/Section.tsx';
import { Loading } from '../../platform/layout/States.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { DeliveryInputs } from '../delivery/DeliveryInputs.tsx';
import { ALL_ORDERS } from '../lines/all-orders.ts';
import { CustomerInputs } from './CustomerInputs.tsx';
import { counterOrder } from './counter-order.ts';
import { type CounterValues, NEW_ORDER } from './counter-values.ts';
import { LastSale } from './LastSale.tsx';
import { Lines } from './LineInputs.tsx';
import { ParcelsInput } from './ParcelsInput.tsx';
import { ToPay } from './ToPay.tsx';
import { useAdding } from './use-adding.ts';
import { useCounterQuote } from './use-counter-quote.ts';
import type { Sold } from './use-finish.ts';

const resolver = schemaResolver(counterOrderSchema, (values) => counterOrder(values as CounterValues, null), {
  name: 'Description',
  price: 'Price',
  reason: 'Reason',
});

const IN_SIGHT = { position: { lg: 'sticky' }, top: 16 };

function Delivery(): ReactNode {
  const delivers = useShop().deliveryMethods.length > 0;
  const lines = useCounterQuote().data?.lines ?? [];
  if (!delivers && !offersParcels(lines)) return null;
  return (
    <Section title="Delivery">
      {delivers && <DeliveryInputs />}
      <ParcelsInput />
    </Section>
  );
}

function Till(): ReactElement {
  const adding = useAdding();
  const [last, setLast] = useState<Sold>();

  const side = (
    <Stack sx={IN_SIGHT}>
      <ToPay adding={adding} lastId={last?.id} onSold={setLast} />
    </Stack>
  );
  return (
    <Columns side={side}>
      {last && <LastSale key={last.id} {...last} />}
      <Lines adding={adding} />
      <CustomerInputs
        needsName={({ payment, userId }) => payment === 'later' && !userId}
        onPicked={() => adding.field.current?.focus()}
      />
      <Delivery />
    </Columns>
  );
}

export function CounterOrderPage(): ReactElement {
  const takings = useCan('reports.read') && (
    <Button component={RouterLink} to="/takings">
      Takings
    </Button>
  );
  return (
    <Page
      title="Counter"
      summary="A sale in the shop, or an order by phone."
      parent={ALL_ORDERS}
      actions={takings}
    >
      <CreateBase authLoading={<Loading />}>
        <Form
          noValidate
          disableInvalidFormNotification
          warnWhenUnsavedChanges
          defaultValues={NEW_ORDER}
          resolver={resolver}
          onSubmit={() => undefined}
        >
          <Till />
        </Form>
      </CreateBase>
    </Page>
  );
}
