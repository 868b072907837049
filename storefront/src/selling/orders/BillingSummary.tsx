import { billingLines } from '@motorcycle-parts/shared/selling/orders/billing-lines';
import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import type { ReactElement } from 'react';
import { Panel } from '../../platform/ui/Panel.tsx';

/** What she chose to add at the checkout, if anything. */
export function BillingSummary({ order }: { order: Order }): ReactElement {
  const texts = { 'Invoice details': billingLines(order).join('\n'), 'Your note': order.note };
  return (
    <>
      {Object.entries(texts).map(
        ([title, text]) =>
          text && (
            <Panel key={title} title={title}>
              <p className="whitespace-pre-line text-steel-700 wrap-anywhere">{text}</p>
            </Panel>
          ),
      )}
    </>
  );
}
