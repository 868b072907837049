import type { MakePage, Makes } from '@motorcycle-parts/shared/catalogue/bike-pages/bike-page-schemas';
import type { AstroGlobal } from 'astro';
import { read, readIfThere } from '../../platform/api/page-api.ts';

/** The make and the model in the address. Astro's own parameters leave some characters encoded, such as a plus. */
export function namesInAddress({ url }: AstroGlobal): { make: string; model: string } {
  const [make = '', model = ''] = url.pathname.split('/').slice(2).map(decodeURIComponent);
  return { make, model };
}

/** The models of the make in the address or, if it has no page, all the makes. */
export async function readMakeOrAll(astro: AstroGlobal): Promise<MakePage | Makes> {
  const path = `/bike-pages/${encodeURIComponent(namesInAddress(astro).make)}`;
  return (await readIfThere<MakePage>(astro, path)) ?? read<Makes>(astro, '/bike-pages');
}
