import type { Part, PartFilter } from '@motorcycle-parts/shared/parts/part-schemas';
import { type List, useList } from '../api/use-list.ts';

export function useParts(filter?: PartFilter): List<Part> {
  return useList<Part>({ name: 'parts', path: '/parts', pageSize: 48, filter });
}
