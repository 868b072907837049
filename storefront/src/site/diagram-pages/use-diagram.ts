import type { Diagram } from '@motorcycle-parts/shared/catalogue/diagrams/diagram-schemas';
import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { api } from '@motorcycle-parts/shared/platform/api/client';
import { useQuery } from '@tanstack/react-query';
import { bikeParameter } from '../../catalogue/fitment/bike-address.ts';
import { useChosenBike } from '../../catalogue/garage/use-garage.ts';
import { useIsTrade } from '../../catalogue/prices/use-is-trade.ts';
import { getQueryClient } from '../../platform/api/query-client.ts';

export interface RenderedDiagram {
  /** With the public's prices. */
  diagram: Diagram;
  /** The bike that it was read for. */
  bike: KnownBike | null;
  /** True if the browser has said that it is a trade customer's. */
  ownPrices: boolean;
}

interface LiveDiagram extends Omit<RenderedDiagram, 'ownPrices'> {
  /** True while a trade customer has only the public's prices. */
  awaitsPrices: boolean;
  error: Error | null;
  retry: () => unknown;
}

export function diagramPath(idOrSlug: string, bike: KnownBike | null): string {
  return `/diagrams/${encodeURIComponent(idOrSlug)}?${bikeParameter(bike)}`;
}

/** The diagram as the server has rendered it, read again for a trade customer's prices or for another bike. */
export function useDiagram(rendered: RenderedDiagram): LiveDiagram {
  const bike = useChosenBike(rendered.bike);
  const isTrade = useIsTrade() || rendered.ownPrices;
  const path = diagramPath(rendered.diagram._id, bike);
  const { data, error, refetch } = useQuery(
    {
      queryKey: ['diagrams', path],
      queryFn: ({ signal }) => api<Diagram>(path, { signal }),
      enabled: isTrade || bikeParameter(bike) !== bikeParameter(rendered.bike),
    },
    getQueryClient(),
  );
  const shown = data ? { diagram: data, bike } : rendered;
  return { diagram: shown.diagram, bike: shown.bike, awaitsPrices: isTrade && !data, error, retry: refetch };
}
