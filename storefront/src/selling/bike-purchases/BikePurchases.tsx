import { bikeKey } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { api } from '@motorcycle-parts/shared/platform/api/client';
import type { BikePurchases as Answer } from '@motorcycle-parts/shared/selling/bike-purchases/purchase-schemas';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { bikeParameter } from '../../catalogue/fitment/bike-address.ts';
import { useGarage } from '../../catalogue/garage/use-garage.ts';
import { getQueryClient } from '../../platform/api/query-client.ts';
import { Button } from '../../platform/ui/Button.tsx';
import { Awaited } from '../../platform/ui/States.tsx';
import { PurchaseRow } from './PurchaseRow.tsx';

const AT_FIRST = 5;

/** What the signed-in customer has bought for a bike. It is fetched in the browser, so no page's HTML holds it. */
export function BikePurchases({ bike }: { bike: KnownBike }): ReactNode {
  const { owner } = useGarage();
  const [showsAll, setShowsAll] = useState(false);
  const { data, error, refetch } = useQuery(
    {
      queryKey: ['bike-purchases', owner, bikeKey(bike)],
      queryFn: ({ signal }) => api<Answer>(`/garage/purchases?${bikeParameter(bike)}`, { signal }),
      enabled: owner !== null,
    },
    getQueryClient(),
  );
  if (!owner) return null;
  if (!data) return <Awaited title="Your purchases could not be loaded" error={error} retry={refetch} />;

  const { purchases } = data;
  if (purchases.length === 0)
    return (
      <p className="text-steel-700">Nothing yet. What you order while this bike is chosen appears here.</p>
    );
  return (
    <>
      <ul className="divide-y divide-steel-100 border-t border-steel-100">
        {purchases.slice(0, showsAll ? undefined : AT_FIRST).map((purchase) => (
          <PurchaseRow key={purchase.lineId} purchase={purchase} bike={bike} />
        ))}
      </ul>
      {purchases.length > AT_FIRST && (
        <Button
          look="quiet"
          small
          className="mt-2"
          aria-expanded={showsAll}
          onClick={() => setShowsAll(!showsAll)}
        >
          {showsAll ? 'Show fewer' : `Show all ${purchases.length}`}
        </Button>
      )}
    </>
  );
}
