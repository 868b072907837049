import { partIdsOf } from '@motorcycle-parts/shared/catalogue/kits/kit-parts';
import type { CheckedPart } from '@motorcycle-parts/shared/catalogue/kits/kit-schemas';
import { keepPreviousData, type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useDataProvider } from 'react-admin';
import { useWatch } from 'react-hook-form';
import type { Row } from '../../platform/api/data-provider.ts';
import type { KitValues } from './kit-values.ts';

export type CheckedParts = Map<string, CheckedPart>;

/** The names and warnings of the form's parts for the form's bikes, saved or not, by id. */
export function useCheckedParts(): UseQueryResult<CheckedParts> {
  const provider = useDataProvider();
  const [fitment, lines] = useWatch<KitValues, ['fitment', 'lines']>({ name: ['fitment', 'lines'] });
  const partIds = partIdsOf(lines).sort();

  async function check(): Promise<CheckedParts> {
    const draft = { data: { fitment: JSON.parse(fitment), partIds } };
    const { data } = await provider.create('kits/check', draft);
    return new Map((data as Row<{ parts: CheckedPart[] }>).parts.map((part) => [part.partId, part]));
  }

  return useQuery({
    queryKey: ['kit-check', fitment, partIds],
    queryFn: check,
    enabled: partIds.length > 0,
    placeholderData: keepPreviousData,
    refetchOnWindowFocus: true,
  });
}
