import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import type { Settings } from '@motorcycle-parts/shared/settings';
import { lazy, type ReactElement, Suspense } from 'react';
import { Panel } from '../../platform/ui/Panel.tsx';
import { Loading } from '../../platform/ui/States.tsx';
import { isGuestPage } from '../orders/guest-token.ts';
import { startingValues } from './delivery-values.ts';
import { useLastAddress } from './use-last-address.ts';

// The form is loaded on demand, because it brings the regions of every country, which no other screen needs.
const DeliveryForm = lazy(async () => ({ default: (await import('./DeliveryForm.tsx')).DeliveryForm }));

interface Props {
  order: Order;
  shop: Settings;
  onDone: () => void;
}

export function ChooseDelivery({ order, shop, onDone }: Props): ReactElement {
  const lastAddress = useLastAddress(!isGuestPage());
  return (
    <Panel title="Collection or delivery" current>
      {lastAddress !== undefined ? (
        <Suspense fallback={<Loading />}>
          <DeliveryForm
            order={order}
            shop={shop}
            start={startingValues(shop, order, lastAddress)}
            onDone={onDone}
          />
        </Suspense>
      ) : (
        <Loading />
      )}
    </Panel>
  );
}
