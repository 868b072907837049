import type { PartDetail } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { api } from '@motorcycle-parts/shared/platform/api/client';

export function readPart(id: string): Promise<PartDetail> {
  return api(`/parts/${id}`);
}
