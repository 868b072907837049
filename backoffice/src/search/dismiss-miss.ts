import { api } from '@motorcycle-parts/shared/api/client';

export function dismissMiss(id: string): Promise<unknown> {
  return api(`/search-misses/${encodeURIComponent(id)}`, { method: 'DELETE' });
}
