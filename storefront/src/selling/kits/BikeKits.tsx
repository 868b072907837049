import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import type { KitOffer } from '@motorcycle-parts/shared/catalogue/kits/kit-schemas';
import { api } from '@motorcycle-parts/shared/platform/api/client';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useEffect, useState } from 'react';
import { useIsTrade } from '../../catalogue/prices/use-is-trade.ts';
import { getQueryClient } from '../../platform/api/query-client.ts';
import { Failed } from '../../platform/ui/States.tsx';
import { KitCard } from './KitCard.tsx';
import { kitsPath } from './kit-paths.ts';

/** A bike with more kits than this shows them folded. */
const OPEN_KITS = 2;

interface Props {
  /** With the public's prices. */
  kits: KitOffer[];
  bike: KnownBike;
  /** Set if the browser has said that it is a trade customer's. */
  ownPrices: boolean;
}

export function BikeKits({ kits: rendered, bike, ownPrices }: Props): ReactElement {
  const needsOwn = useIsTrade() || ownPrices;
  const path = kitsPath(bike);
  const { data, error, refetch } = useQuery(
    {
      queryKey: ['parts', 'kits', path, needsOwn],
      queryFn: () => api<KitOffer[]>(path),
      initialData: needsOwn ? undefined : rendered,
      refetchOnMount: needsOwn,
    },
    getQueryClient(),
  );
  const [isHydrated, setHydrated] = useState(false);
  useEffect(() => setHydrated(true), []);

  if (!data && error) return <Failed title="Your prices could not be loaded" error={error} retry={refetch} />;
  const kits = data ?? rendered;
  return (
    <div
      className={`grid grid-cols-1 items-start gap-5 lg:grid-cols-2 ${data ? '' : '**:data-price:invisible'}`}
    >
      {kits.map((kit) => (
        <KitCard
          key={kit._id}
          kit={kit}
          bike={bike}
          isOpen={kits.length <= OPEN_KITS}
          isReady={isHydrated && Boolean(data)}
        />
      ))}
    </div>
  );
}
