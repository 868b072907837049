import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import { addressLines } from '@motorcycle-parts/shared/selling/delivery/address-lines';
import type { EditQuote } from '@motorcycle-parts/shared/selling/edits/edit-schemas';
import { savedEditSchema } from '@motorcycle-parts/shared/selling/edits/edit-schemas';
import { canMove, moveRefusal } from '@motorcycle-parts/shared/selling/orders/order-moves';
import type { OrderDetail } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { Alert } from '@mui/material';
import type { ReactElement } from 'react';
import { useMemo, useState } from 'react';
import { BooleanInput, TextInput, useRefresh } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { PageForm } from '../../platform/forms/PageForm.tsx';
import { Page } from '../../platform/layout/Page.tsx';
import { Columns, Section } from '../../platform/layout/Section.tsx';
import { ShowRecord } from '../../platform/records/RecordPage.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { DeliveryInputs } from '../delivery/DeliveryInputs.tsx';
import { ALL_ORDERS } from '../lines/all-orders.ts';
import { EditLines } from './EditLines.tsx';
import { EditPreview } from './EditPreview.tsx';
import { editOf, editValues } from './edit-values.ts';

function EditDelivery({ order }: { order: OrderDetail }): ReactElement {
  const { name, address } = order.delivery;
  return (
    <Section title="Delivery" hint={[name, ...(address ? addressLines(address) : [])].join(', ')}>
      <BooleanInput source="changesDelivery" label="Change the delivery or the address" />
      {useWatch({ name: 'changesDelivery' }) && <DeliveryInputs />}
    </Section>
  );
}

/** On a phone the button is in view before the preview is, so it names the money. */
function submitLabel({ paid }: OrderDetail, quote: EditQuote | undefined): string {
  if (!quote?.changes.length) return 'Save changes';
  const money = (amount: number): string => formatMoney(amount, quote.currency);
  if (quote.refund.amount) return `Save and refund ${money(quote.refund.amount)}`;
  return paid && quote.amountDue ? `Save and ask for ${money(quote.amountDue)}` : 'Save changes';
}

function EditForm({ order }: { order: OrderDetail }): ReactElement {
  const shop = useShop();
  const refresh = useRefresh();
  const [quote, setQuote] = useState<EditQuote>();
  const values = useMemo(() => editValues(order, shop), [order, shop]);
  return (
    <PageForm
      submit={submitLabel(order, quote)}
      schema={savedEditSchema}
      values={values}
      transform={(entered) => ({ ...editOf(order, entered), grandTotal: (quote ?? order).grandTotal })}
      create={`orders/${order._id}/edits`}
      once={() => ['edit', order._id]}
      // A refusal may mean that the order or a price has changed.
      onError={() => refresh()}
      done="Order changed"
      next={() => `/orders/${order._id}`}
    >
      <Columns side={<EditPreview order={order} onQuote={setQuote} />}>
        <EditLines order={order} />
        {(shop.deliveryMethods.length > 0 || order.delivery.address) && <EditDelivery order={order} />}
        <Section title="Message" hint={order.email ? 'The customer is mailed what has changed.' : undefined}>
          <TextInput source="reason" label="Reason (optional)" helperText="The customer sees it." />
        </Section>
      </Columns>
    </PageForm>
  );
}

function editPage(order: OrderDetail): ReactElement {
  return (
    <Page
      title={`Change order #${order.number}`}
      parent={{ to: `/orders/${order._id}`, label: `Order #${order.number}` }}
    >
      {canMove(order, 'edit') ? (
        <EditForm order={order} />
      ) : (
        <Alert severity="info">{moveRefusal('edit', order)}</Alert>
      )}
    </Page>
  );
}

export function EditOrderPage(): ReactElement {
  return <ShowRecord waiting={{ title: 'Change order', parent: ALL_ORDERS }}>{editPage}</ShowRecord>;
}
