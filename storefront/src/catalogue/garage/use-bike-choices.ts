import type { BikeChoices } from '@motorcycle-parts/shared/catalogue/fitment/bike-choice-schemas';
import { api } from '@motorcycle-parts/shared/platform/api/client';
import { keepPreviousData, type UseQueryResult, useQuery } from '@tanstack/react-query';
import { getQueryClient } from '../../platform/api/query-client.ts';
import { type BikeFields, choicesPath } from '../fitment/bike-address.ts';

/** The choices that the server rendered the picker with, and the fields that they are for. */
export interface RenderedChoices {
  fields: BikeFields;
  data: BikeChoices;
}

export function useBikeChoices(fields: BikeFields, rendered?: RenderedChoices): UseQueryResult<BikeChoices> {
  const path = choicesPath(fields);
  const isRendered = rendered && path === choicesPath(rendered.fields);
  return useQuery(
    {
      queryKey: ['bikes', path],
      queryFn: ({ signal }) => api<BikeChoices>(path, { signal }),
      initialData: isRendered ? rendered.data : undefined,
      refetchOnMount: !isRendered,
      placeholderData: keepPreviousData,
    },
    getQueryClient(),
  );
}
