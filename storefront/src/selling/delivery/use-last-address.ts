import { api } from '@motorcycle-parts/shared/platform/api/client';
import type { Address } from '@motorcycle-parts/shared/selling/delivery/delivery-schemas';
import { useQuery } from '@tanstack/react-query';
import { getQueryClient } from '../../platform/api/query-client.ts';

/** The account's last delivery address. Undefined while it loads; if it cannot be had, the customer types it. */
export function useLastAddress(hasAccount: boolean): Address | null | undefined {
  const { data, isFetched } = useQuery(
    {
      queryKey: ['address'],
      queryFn: () => api<{ address: Address | null }>('/me/address'),
      enabled: hasAccount,
      gcTime: 0,
    },
    getQueryClient(),
  );
  return hasAccount && !isFetched ? undefined : (data?.address ?? null);
}
