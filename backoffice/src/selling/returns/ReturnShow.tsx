import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type { Order, OrderDetail } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import type { Return, ReturnLine } from '@motorcycle-parts/shared/selling/returns/return-schemas';
import { isOpenReturn } from '@motorcycle-parts/shared/selling/returns/return-steps';
import { RETURN_WISHES } from '@motorcycle-parts/shared/selling/returns/return-wording';
import { Alert, Box } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { Link, useGetOne } from 'react-admin';
import { useCan } from '../../people/roles/Can.tsx';
import type { Row } from '../../platform/api/data-provider.ts';
import { Entries, type Entry } from '../../platform/display/Entries.tsx';
import { Facts } from '../../platform/display/Facts.tsx';
import { When } from '../../platform/display/figures.tsx';
import { Badge, Detail } from '../../platform/display/Text.tsx';
import { Page } from '../../platform/layout/Page.tsx';
import { Columns, Section } from '../../platform/layout/Section.tsx';
import { ShowRecord } from '../../platform/records/RecordPage.tsx';
import { partEntry } from '../lines/part-entry.tsx';
import { TextLines } from '../sheets/TextLines.tsx';
import { Candidates } from '../withdrawals/Candidates.tsx';
import { ReturnActions } from './ReturnActions.tsx';
import { nextStep, ReturnBadge, reasonOf, titleOf } from './ReturnStatus.tsx';

const ALL_RETURNS = { to: '/returns', label: 'All returns' };

function lineEntry(line: ReturnLine, { receivedAt }: Return): Entry {
  const { lineId, partId, sku, quantity, received, restocked } = line;
  const text = (
    <>
      <Detail>{sku}</Detail>
      {receivedAt && <Badge tone={received < quantity ? 'waiting' : 'good'}>{`${received} came back`}</Badge>}{' '}
      {restocked > 0 && <Badge>{`${restocked} restocked`}</Badge>}{' '}
      {partId && received > restocked && (
        <Badge tone="waiting">{`${received - restocked} not fit to sell`}</Badge>
      )}
    </>
  );
  return {
    key: lineId,
    ...partEntry(line),
    text,
    aside: <strong>× {quantity}</strong>,
  };
}

function Request({ item, order }: { item: Return; order?: Order }): ReactElement {
  const { withdrawal, refund, receivedAt } = item;
  const link = item.order && !item.order.deleted && (
    <Link to={`/orders/${item.order._id}`}>#{item.order.number}</Link>
  );
  return (
    <Section title="Request">
      <Box sx={{ overflowWrap: 'anywhere' }}>
        <Facts
          facts={{
            Order: link || (item.order ? `#${item.order.number} (deleted)` : `“${withdrawal?.reference}”`),
            Customer: item.order?.custName,
            'Declared by': withdrawal?.name,
            'E-mail': withdrawal?.email ?? item.order?.email,
            Reason: !withdrawal && reasonOf(item),
            Wants: !withdrawal && RETURN_WISHES[item.wish],
            Received: receivedAt && <When at={receivedAt} withTime />,
            Refund: refund && order && formatMoney(refund.amount, order.currency),
            Declined: item.declineReason,
          }}
        />
      </Box>
    </Section>
  );
}

function Advice({ item, order }: { item: Return; order?: Order }): ReactNode {
  const needsManager = !useCan('orders.refund');
  if (order && item.refund?.status === 'failed') {
    return (
      <Alert role="note" severity="error" sx={{ mb: 2 }}>
        The refund failed, so the customer is still owed the money.{' '}
        <Link to={`/orders/${order._id}`}>Pay it from the order</Link>
      </Alert>
    );
  }
  if (!order || !isOpenReturn(item)) return null;
  return (
    <Alert role="note" severity="info" sx={{ mb: 2 }}>
      {nextStep(item, order)} {needsManager && item.status !== 'approved' && 'That is for a manager.'}
    </Alert>
  );
}

function ReturnPage({ item }: { item: Return }): ReactElement {
  const { data: order } = useGetOne<Row<OrderDetail>>(
    'orders',
    { id: item.order?._id ?? '', meta: { whole: true } },
    { enabled: item.order?.deleted === false },
  );
  const summary = (
    <>
      <ReturnBadge item={item} /> <When at={item.createdAt} withTime />
    </>
  );
  return (
    <Page
      title={titleOf(item)}
      parent={ALL_RETURNS}
      summary={summary}
      actions={<ReturnActions item={item} order={order} />}
    >
      <Advice item={item} order={order} />
      <Columns side={<Request item={item} order={order} />}>
        {item.withdrawal && !item.order && (
          <Section
            title="No matching order"
            hint="No order has both that number and that address. It may be a customer who has mistyped, and then it counts."
          >
            {item.withdrawal.candidates.length > 0 && <Candidates withdrawal={item.withdrawal} />}
          </Section>
        )}
        {item.lines.length > 0 && (
          <Section title={item.receivedAt ? 'Parts' : 'Parts to come back'}>
            <Entries items={item.lines} entry={(line) => lineEntry(line, item)} />
          </Section>
        )}
        {item.unsent.length > 0 && (
          <Section title="Parts that have not left">
            <Entries
              items={item.unsent}
              entry={({ lineId, name, quantity }) => ({
                key: lineId,
                title: name,
                aside: <strong>× {quantity}</strong>,
              })}
            />
          </Section>
        )}
        {item.comment && (
          <Section title="The customer's words">
            <TextLines lines={[item.comment]} />
          </Section>
        )}
      </Columns>
    </Page>
  );
}

export function ReturnShow(): ReactElement {
  return (
    <ShowRecord<Return> waiting={{ title: 'Return', parent: ALL_RETURNS }}>
      {(item) => <ReturnPage item={item} />}
    </ShowRecord>
  );
}
