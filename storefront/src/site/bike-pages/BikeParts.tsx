import type { BikePage } from '@motorcycle-parts/shared/catalogue/bike-pages/bike-page-schemas';
import { api } from '@motorcycle-parts/shared/platform/api/client';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { bikePagePath } from '../../catalogue/bike-pages/bike-page-path.ts';
import { partNameId } from '../../catalogue/parts/PartCard.tsx';
import { PartTile } from '../../catalogue/parts/PartTile.tsx';
import { partAddress } from '../../catalogue/parts/part-address.ts';
import { PRICES_AWAITED } from '../../catalogue/prices/own-prices.ts';
import { useIsTrade } from '../../catalogue/prices/use-is-trade.ts';
import { getQueryClient } from '../../platform/api/query-client.ts';
import { Failed } from '../../platform/ui/States.tsx';
import { AddToBasket } from '../../selling/basket/AddToBasket.tsx';

interface Props extends Pick<BikePage, 'bike' | 'parts'> {
  /** Set if the browser has said that it is a trade customer's. `parts` has the public's prices all the same. */
  ownPrices: boolean;
}

export function BikeParts({ bike, parts, ownPrices }: Props): ReactElement {
  const wantsOwn = useIsTrade() || ownPrices;
  const path = bikePagePath(bike);
  const { data, error, refetch } = useQuery(
    {
      queryKey: ['parts', path],
      queryFn: ({ signal }) => api<BikePage>(path, { signal }),
      enabled: wantsOwn,
    },
    getQueryClient(),
  );
  const own = wantsOwn ? data?.parts : undefined;
  const awaitsPrices = wantsOwn && !own;
  if (awaitsPrices && error)
    return <Failed title="Your prices could not be loaded" error={error} retry={refetch} />;

  return (
    <div
      className={`grid grid-cols-2 gap-x-4 gap-y-8 sm:grid-cols-3 sm:gap-x-5 lg:grid-cols-4 xl:grid-cols-6 ${awaitsPrices ? PRICES_AWAITED : ''}`}
    >
      {(own ?? parts).map((part) => (
        <PartTile key={part._id} part={part} fitFor={bike} address={partAddress(part, bike)}>
          <AddToBasket part={part} compact describedBy={partNameId(part)} />
        </PartTile>
      ))}
    </div>
  );
}
