import type { Equivalent } from '@motorcycle-parts/shared/catalogue/equivalents/equivalent-schemas';
import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { canOrder } from '@motorcycle-parts/shared/catalogue/parts/sellable-range';
import { api } from '@motorcycle-parts/shared/platform/api/client';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { EquivalentRow } from '../../catalogue/equivalents/EquivalentRow.tsx';
import { equivalentsPath } from '../../catalogue/equivalents/equivalents-path.ts';
import { useChosenBike } from '../../catalogue/garage/use-garage.ts';
import { useIsTrade } from '../../catalogue/prices/use-is-trade.ts';
import { getQueryClient } from '../../platform/api/query-client.ts';
import { AddToBasket } from '../basket/AddToBasket.tsx';

const IN_VIEW = 3;

/** What the server rendered the page from. */
interface Props {
  partId: string;
  /** At the public's prices. */
  equivalents: Equivalent[];
  bike: KnownBike | null;
  linkedBike: KnownBike | null;
  /** Whether the browser has said that it is a trade customer's. */
  ownPrices: boolean;
}

/** They follow the chosen bike, and are read again for a trade customer. */
export function PartEquivalents({ partId, ...rendered }: Props): ReactElement {
  const bike = useChosenBike(rendered.bike);
  const isTrade = useIsTrade() || rendered.ownPrices;
  const path = equivalentsPath(partId, bike);
  const isRendered = path === equivalentsPath(partId, rendered.bike);
  const { data, isPlaceholderData } = useQuery(
    {
      queryKey: ['parts', 'equivalents', path, isTrade],
      queryFn: ({ signal }) => api<Equivalent[]>(path, { signal }),
      enabled: isTrade || !isRendered,
      placeholderData: keepPreviousData,
    },
    getQueryClient(),
  );
  const parts = data ?? rendered.equivalents;
  const isForBike = data ? !isPlaceholderData : isRendered;

  const rows = parts.map((part) => (
    <EquivalentRow
      key={part._id}
      part={part}
      fitFor={isForBike ? bike : null}
      linkedBike={isRendered ? rendered.linkedBike : null}
      awaitsPrice={isTrade && !data}
      action={(nameId) => canOrder(part.sellable) && <AddToBasket compact part={part} describedBy={nameId} />}
    />
  ));
  return (
    <section
      id="equivalents"
      aria-labelledby="equivalents-title"
      className="rounded-lg border border-steel-300 px-4 pt-4"
    >
      <h2 id="equivalents-title" className="title text-2xl">
        Parts with the same number
      </h2>
      <ul className="divide-y divide-steel-100">{rows.slice(0, IN_VIEW)}</ul>
      {rows.length > IN_VIEW && (
        <details className="border-t border-steel-100">
          <summary className="cursor-pointer py-3 font-semibold">{rows.length - IN_VIEW} more</summary>
          <ul className="divide-y divide-steel-100">{rows.slice(IN_VIEW)}</ul>
        </details>
      )}
    </section>
  );
}
