import type { DiagramItem, DiagramOffer } from '@motorcycle-parts/shared/catalogue/diagrams/diagram-schemas';
import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useDataProvider, useGetMany } from 'react-admin';
import { useWatch } from 'react-hook-form';
import type { Row } from '../../platform/api/data-provider.ts';
import type { ItemRow } from './drawing.ts';

/** The part that a row offers, in words. Null if it offers none, and undefined until that is known. */
export type Match = string | null | undefined;

type Matched = DiagramOffer & { number: string };

function describe(offer: DiagramOffer | undefined): Match {
  if (!offer?.part) return offer && null;
  return offer.replaces ? `${offer.part.name}, which replaces it` : offer.part.name;
}

/** `saved` are the rows as the server gave them, whose picked parts need not be asked for. */
export function useMatches(rows: ItemRow[], saved: DiagramItem[]): { matches: Match[]; error: Error | null } {
  const provider = useDataProvider();
  const fitment: string = useWatch({ name: 'fitment' });
  const numbers = [...new Set(rows.flatMap(({ partId, number }) => (partId ? [] : number)))].sort();
  const { data, error } = useQuery({
    queryKey: ['diagram matches', numbers, fitment],
    queryFn: async (): Promise<Matched[]> =>
      (await provider.create('diagrams/match', { data: { numbers, bikes: JSON.parse(fitment) } })).data
        .matches,
    enabled: numbers.length > 0,
    placeholderData: keepPreviousData,
  });
  const byNumber = new Map(data?.map((match) => [match.number, match]));
  const byId = new Map<string | null, DiagramOffer>(saved.map((item) => [item.partId, item]));
  const ids = rows.flatMap(({ partId }) => (partId && !byId.has(partId) ? partId : []));
  const picked = useGetMany<Row<Part>>('parts', { ids }, { enabled: ids.length > 0 }).data;
  for (const part of picked ?? []) byId.set(part.id, { part: part.hidden ? null : part, replaces: null });
  return {
    matches: rows.map(({ partId, number }) => describe(partId ? byId.get(partId) : byNumber.get(number))),
    error,
  };
}
