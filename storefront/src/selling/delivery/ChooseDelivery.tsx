import { api } from '@motorcycle-parts/shared/platform/api/client';
import type { Address } from '@motorcycle-parts/shared/selling/delivery/delivery-schemas';
import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import type { Settings } from '@motorcycle-parts/shared/settings';
import { useQuery } from '@tanstack/react-query';
import { lazy, type ReactElement, Suspense } from 'react';
import { getQueryClient } from '../../platform/api/query-client.ts';
import { Panel } from '../../platform/ui/Panel.tsx';
import { Loading } from '../../platform/ui/States.tsx';
import { startingValues } from './delivery-values.ts';

// The form is loaded on demand, because it brings the regions of every country, which no other screen needs.
const DeliveryForm = lazy(async () => ({ default: (await import('./DeliveryForm.tsx')).DeliveryForm }));

interface Props {
  order: Order;
  shop: Settings;
  onDone: () => void;
}

export function ChooseDelivery({ order, shop, onDone }: Props): ReactElement {
  const { data, isFetched } = useQuery(
    { queryKey: ['address'], queryFn: () => api<{ address: Address | null }>('/me/address'), gcTime: 0 },
    getQueryClient(),
  );

  // If the remembered address cannot be had, the customer types it.
  return (
    <Panel title="Collection or delivery" current>
      {isFetched ? (
        <Suspense fallback={<Loading />}>
          <DeliveryForm
            order={order}
            shop={shop}
            start={startingValues(shop, order, data?.address ?? null)}
            onDone={onDone}
          />
        </Suspense>
      ) : (
        <Loading />
      )}
    </Panel>
  );
}
