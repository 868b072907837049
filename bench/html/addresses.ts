import { bikeAddress } from '@motorcycle-parts/shared/catalogue/bike-pages/bike-address';
import type { Part, PartDetail } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import type { Address } from './browser.ts';

const PAGE = 24;

export interface Addresses {
  part: Address[];
  list: Address[];
  search: Address[];
  bike: Address[];
}

async function read<Answer>(url: string, path: string): Promise<{ answer: Answer; total: number }> {
  const response = await fetch(`${url}/api${path}`);
  if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
  const total = Number(response.headers.get('content-range')?.split('/')[1]);
  return { answer: (await response.json()) as Answer, total };
}

function distinct(addresses: Address[]): Address[] {
  return [...new Map(addresses.map((address) => [address.path, address])).values()];
}

/** Up to so many different pages of each kind, spread over the shop's catalogue, and the parts that they came from. */
export async function findAddresses(url: string, most: number): Promise<Addresses & { parts: Part[] }> {
  const { total } = await read<Part[]>(url, '/parts?range=[0,0]');
  const parts: PartDetail[] = [];
  for (let number = 0; number < most; number++) {
    const place = (number * 7919) % total;
    const [listed] = (await read<Part[]>(url, `/parts?range=[${place},${place}]`)).answer;
    parts.push((await read<PartDetail>(url, `/parts/${listed?._id}`)).answer);
  }
  const fullPages = Math.floor(total / PAGE);
  const sorts = ['', '&sort=price', '&sort=-price', '&sort=name'];
  const searches = parts.map(({ name, brand }) => {
    const words = [brand, ...name.split(' ').slice(0, 2)].join(' ');
    return { path: `/parts?${new URLSearchParams({ q: words })}`, expected: '<article' };
  });
  return {
    parts,
    part: distinct(parts.map(({ slug, sku }) => ({ path: `/parts/${slug}`, expected: sku }))),
    list: distinct(
      parts.map((_, number) => ({
        path: `/parts?page=${1 + ((Math.floor(number / sorts.length) * 7919) % fullPages)}${sorts[number % sorts.length]}`,
        expected: '<article',
      })),
    ),
    search: distinct(searches),
    bike: distinct(
      parts.flatMap(({ fitment }) =>
        fitment.slice(0, 1).map(({ make, model, yearFrom }) => ({
          path: bikeAddress({ make, model, year: yearFrom }),
          expected: model,
        })),
      ),
    ),
  };
}
