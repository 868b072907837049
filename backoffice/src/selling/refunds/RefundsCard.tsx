import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type { OrderDetail } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import type { Refund } from '@motorcycle-parts/shared/selling/refunds/refund-schemas';
import type { ReactNode } from 'react';
import { Entries, type Entry } from '../../platform/display/Entries.tsx';
import { Badge, type Tone } from '../../platform/display/Text.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { paidBy } from '../payments/paid-by.ts';
import { describeUnits } from './refund-values.ts';

const STATUSES: Record<Refund['status'], { tone: Tone; children: string }> = {
  requested: { tone: 'waiting', children: 'waiting for Stripe' },
  pending: { tone: 'waiting', children: 'on its way' },
  succeeded: { tone: 'good', children: 'refunded' },
  failed: { tone: 'bad', children: 'failed' },
};

export function RefundsCard({ order }: { order: OrderDetail }): ReactNode {
  if (order.refunds.length === 0) return null;

  function entry({ _id, amount, setOff, status, method, tender, lines, restock, reason, at }: Refund): Entry {
    const units =
      lines.length > 0 && `${describeUnits(order, lines)} (${restock ? 'restocked' : 'not restocked'})`;
    const title = (
      <>
        {formatMoney(amount || setOff, order.currency)}{' '}
        {method === 'account' ? (
          <Badge tone="good">credited</Badge>
        ) : setOff && !amount ? (
          <Badge>set against what was due</Badge>
        ) : (
          <Badge {...STATUSES[status]} />
        )}
      </>
    );
    const text = (
      <>
        {units}
        {amount > 0 && setOff > 0 && (
          <div>And {formatMoney(setOff, order.currency)} set against what was due</div>
        )}
        <div>{reason}</div>
      </>
    );
    return { key: _id, title, text, at, detail: amount > 0 && paidBy({ method, tender }) };
  }

  return (
    <Section title="Refunds">
      <Entries items={order.refunds} entry={entry} />
    </Section>
  );
}
