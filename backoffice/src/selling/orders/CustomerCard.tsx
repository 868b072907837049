import { billingLines } from '@motorcycle-parts/shared/selling/orders/billing-lines';
import { canMove } from '@motorcycle-parts/shared/selling/orders/order-moves';
import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import type { ReactElement } from 'react';
import { Link } from 'react-admin';
import { ContactLinks } from '../../people/users/ContactLinks.tsx';
import { PersonalDataLink } from '../../people/users/PersonalDataLink.tsx';
import { DialogButton } from '../../platform/actions/DialogButton.tsx';
import { Detail } from '../../platform/display/Text.tsx';
import { Section, Wrap } from '../../platform/layout/Section.tsx';
import { listAddress } from '../../platform/lists/filters.tsx';
import { CorrectEmail, CorrectPhone } from '../delivery/corrections.tsx';
import { TextLines } from '../sheets/TextLines.tsx';

export function CustomerCard({ order }: { order: Order }): ReactElement {
  const name = order.userId ? (
    <Link to={`/customers/${order.userId}`}>{order.custName}</Link>
  ) : (
    order.custName
  );
  const correctsPhone = canMove(order, 'correctPhone');
  const correctsEmail = !order.userId && !order.erased;
  const billing = billingLines(order);
  return (
    <Section title="Customer">
      <ContactLinks name={name} email={order.email} phone={order.phone} />
      {order.userId ? (
        <Link to={listAddress('orders', { userId: order.userId })} variant="body2">
          All orders of this customer
        </Link>
      ) : order.guest ? (
        <Link to={listAddress('orders', { q: order.email })} variant="body2">
          All orders of this guest
        </Link>
      ) : (
        <Detail>No account</Detail>
      )}
      {order.erased && (
        <Detail>The details of this customer have been erased. Only invoices still have them.</Detail>
      )}
      {!order.userId && order.email && <PersonalDataLink email={order.email} />}
      {(correctsPhone || correctsEmail) && (
        <Wrap>
          {correctsPhone && (
            <DialogButton label="Correct phone" size="small" opens={<CorrectPhone order={order} />} />
          )}
          {correctsEmail && (
            <DialogButton label="Correct e-mail" size="small" opens={<CorrectEmail order={order} />} />
          )}
        </Wrap>
      )}
      {order.reference && (
        <div>
          <Detail>Customer's reference</Detail>
          <TextLines lines={[order.reference]} />
        </div>
      )}
      {billing.length > 0 && (
        <div>
          <Detail>Invoice to</Detail>
          <TextLines lines={billing} />
        </div>
      )}
    </Section>
  );
}
