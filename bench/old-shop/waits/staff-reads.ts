import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { type OldShop, readApi } from '../running-shop.ts';

// The reads are found in the shop's own description of its routes, so a new route is measured without being listed.

interface Parameter {
  name: string;
  in: string;
  required: boolean;
  description?: string;
  schema: { enum?: string[] };
}

type Values = Record<string, string | undefined>;
type Row = Record<string, string> & { _id: string };

const LONGEST_PAGE = `[0,${LIMITS.pageSize - 1}]`;

/** The heaviest value of each parameter, by its name. A route that requires another fails the run. */
async function heaviestValues(shop: OldShop): Promise<Values> {
  const [debtor] = await readApi<Row[]>(shop, '/debtors?sort=["balance","DESC"]&range=[0,0]');
  const [bike] = await readApi<Row[]>(shop, '/models?sort=["parts","DESC"]&range=[0,0]');
  const [part] = await readApi<Row[]>(shop, '/parts?range=[0,0]');
  const { make, model } = bike as Row;
  return {
    email: debtor?.email,
    make,
    model,
    bike: JSON.stringify({ make, model }),
    code: part?.sku,
    from: '2000-01-01',
    to: new Date().toISOString().slice(0, 10),
    day: new Date().toISOString().slice(0, 10),
    days: '366',
    q: 'a',
    unassigned: 'true',
    key: 'a-key-that-was-never-sent',
    name: (await readApi<Row[]>(shop, '/categories'))[0]?.name,
    line: '0',
    listPrice: '10',
    price: '9',
  };
}

/** Where the record of an address comes from, if not from the list that the address starts with. */
const LISTS: Values = {
  '/customers': '/debtors?sort=["balance","DESC"]&range=[0,0]',
  '/order': '/order?filter={"stage":"to_pack"}&range=[0,0]',
  '/part-pages': '/parts?range=[0,0]',
  '/review/rating': '/parts?range=[0,0]',
};

async function firstRecord(shop: OldShop, start: string): Promise<Row | undefined> {
  const answer = await readApi<Row[] | Record<string, Row[]>>(shop, LISTS[start] ?? `${start}?range=[0,0]`);
  return Array.isArray(answer) ? answer[0] : Object.values(answer)[0]?.[0];
}

/** The values for a route's path, or undefined if the shop has no such record. */
async function recordFor(shop: OldShop, route: string): Promise<Values | undefined> {
  if (!route.includes('{id}')) return {};
  const id = (await firstRecord(shop, route.slice(0, route.indexOf('/{id}'))))?._id;
  if (!id || !route.includes('{number}')) return id ? { id } : undefined;
  const { invoices } = await readApi<{ invoices: Row[] }>(shop, `/order/${id}`);
  return { id, number: invoices[0]?.number };
}

/** Without parameters, with all of them, and for a list its longest page in each order, searched, and far in. */
function queriesOf(parameters: Parameter[], values: Values): Values[] {
  const given = (list: Parameter[]): Values =>
    Object.fromEntries(list.map(({ name }) => [name, values[name]]));
  const least = given(parameters.filter(({ required }) => required));
  const about = (name: string): string[] =>
    parameters.find((each) => each.name === name)?.description?.split(/: |, /) ?? [];
  const sorts = about('sort').slice(about('sort').indexOf('_id') + 1);
  const pages = [
    ...sorts.map((sort) => ({ sort: `["${sort}","DESC"]`, range: LONGEST_PAGE })),
    ...(about('filter').includes('q') ? ['a', 'nowhere'] : []).map((q) => ({
      filter: JSON.stringify({ q }),
      range: LONGEST_PAGE,
    })),
    ...sorts.slice(-1).map((sort) => ({ sort: `["${sort}","ASC"]`, range: '[150000,150024]' })),
  ];
  const choices = parameters.flatMap(({ name, schema }) =>
    (schema.enum ?? []).map((each) => ({ [name]: each })),
  );
  const most = given(parameters.filter(({ name }) => values[name]));
  return [least, most, ...[...pages, ...choices].map((query) => ({ ...least, ...query }))];
}

/** The addresses to ask for, by route. A route has none if the shop has no record for it. */
export async function staffReads(shop: OldShop): Promise<Map<string, string[]>> {
  type Paths = Record<string, { get?: { parameters?: Parameter[] } }>;
  const { paths } = await readApi<{ paths: Paths }>(shop, '/openapi.json');
  const heaviest = await heaviestValues(shop);
  const reads = new Map([['/sitemap.xml', ['/sitemap.xml']]]);
  for (const [route, { get }] of Object.entries(paths)) {
    if (!get) continue;
    const record = await recordFor(shop, route);
    reads.set(route, []);
    if (!record) continue;
    const values = { ...heaviest, ...record };
    const { parameters = [] } = get;
    for (const { name, schema } of parameters.filter(({ required }) => required)) {
      values[name] = schema.enum?.[0] ?? values[name];
      if (!values[name]) throw new Error(`Give ${route} a value for ${name}.`);
    }
    const path = route.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(values[name] ?? ''));
    const queries = queriesOf(
      parameters.filter((each) => each.in === 'query'),
      values,
    );
    const searches = new Set(
      queries.map((query) => String(new URLSearchParams(query as Record<string, string>))),
    );
    reads.set(
      route,
      [...searches].map((search) => `/api${path}${search && `?${search}`}`),
    );
  }
  return reads;
}

/** A list without a range streams a whole table, one chunk like the next, so its start is enough. */
const LONGEST_STREAM = 700;

/** Gives false if the shop has no such record. Any other refusal fails the run. */
export async function read(shop: OldShop, address: string): Promise<boolean> {
  const response = await fetch(`${shop.url}${address}`, {
    headers: { authorization: `Bearer ${shop.token}` },
  });
  if (!response.ok && response.status !== 404) throw new Error(`${address}: ${await response.text()}`);
  const reader = response.body?.getReader();
  const until = performance.now() + LONGEST_STREAM;
  while (reader && !(await reader.read()).done) if (performance.now() > until) await reader.cancel();
  return response.ok;
}
