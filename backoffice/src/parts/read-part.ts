import { api } from '@motorcycle-parts/shared/api/client';
import type { PartDetail } from '@motorcycle-parts/shared/parts/part-schemas';

export function readPart(id: string): Promise<PartDetail> {
  return api(`/parts/${id}`);
}
