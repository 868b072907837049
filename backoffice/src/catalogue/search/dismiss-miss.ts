import { api } from '@motorcycle-parts/shared/platform/api/client';

export function dismissMiss(id: string): Promise<unknown> {
  return api(`/search-misses/${encodeURIComponent(id)}`, { method: 'DELETE' });
}
