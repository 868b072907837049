import { GRADES, KINDS, nth } from './catalogue.ts';
import { callAs, load, median } from './load.ts';
import { CALLS, type Call, spread, WORKLOADS } from './workloads.ts';

const GROUPS = 3;

type Calls = (index: number, parts: number) => Call;

const get = (path: string, expected: string): Call => ({ method: 'GET', path, expected });

function search(query: Record<string, unknown>): Call {
  const fields = Object.entries(query).map(([name, value]) => [name, JSON.stringify(value)]);
  return get(`/api/search?${new URLSearchParams(fields)}&subcategories=true`, '"sku":"MP-');
}

const words = (index: number): string =>
  `${nth(KINDS, index)} ${nth(GRADES, Math.floor(index / KINDS.length))}`;
const slugOf = (number: number): string => `${words(number).split(' ').reverse().join('-')}-${number}`;

/** Each page, and the call with which a trade customer's browser then fetches her prices. */
const PAGES: { name: string; page: Calls; prices: Calls }[] = [
  {
    name: 'the catalogue',
    page: (index) => get(`/parts?page=${(index % 100) + 2}`, 'MP-'),
    prices: (index) => search({ range: [(index % 100) * 24 + 24, (index % 100) * 24 + 47] }),
  },
  {
    name: 'a search',
    page: (index) => get(`/parts?q=${encodeURIComponent(words(index))}`, 'MP-'),
    prices: (index) => search({ range: [0, 23], filter: { q: words(index) } }),
  },
  {
    name: 'a part',
    page: (index, parts) => get(`/parts/${slugOf(spread(index, parts))}`, 'MP-'),
    prices: (index, parts) => get(`/api/parts/${spread(index, parts) + 1}`, '"sku":"MP-'),
  },
];

/** Puts the customers into three groups that have 130 exceptions each. Every other one sees prices without tax. */
async function approve(url: string, [owner = '', ...customers]: string[], parts: number): Promise<void> {
  const asOwner = callAs(url, owner);
  const categories = (await asOwner('GET', '/categories')) as { _id: string }[];
  const exceptions = [
    ...Array.from({ length: 100 }, (_, index) => ({ partId: spread(index, parts) + 1, price: 1 })),
    ...Array.from({ length: 20 }, (_, index) => ({ brand: `Brand ${index}`, percent: 15 })),
    ...categories.slice(0, 10).map(({ _id }) => ({ categoryId: _id, percent: 5 })),
  ];
  const groups = [];
  for (let group = 1; group <= GROUPS; group++)
    groups.push(
      await asOwner('POST', '/price-groups', { name: `${parts} ${group}`, percent: 10 * group, exceptions }),
    );
  for (const [index, token] of customers.entries()) {
    const { email } = (await callAs(url, token)('GET', '/me')) as { email: string };
    const { insertedId } = nth(groups, index) as { insertedId: string };
    await asOwner('PUT', `/user/trade/${email}`, { priceGroupId: insertedId });
    await callAs(url, token)('PUT', '/me/prices', { showsNet: index % 2 === 1 });
  }
}

/** Trade customers in turns with visitors: first single calls, then all that a browser fetches for a page. */
export async function measureTrade(
  url: string,
  parts: number,
  tokens: string[],
  seconds: number,
): Promise<void> {
  await approve(url, tokens, parts);
  // The first token is the owner's, whose lists are never kept.
  const customers = tokens.map((_, index) => nth(tokens.slice(1), index));
  const all = (call: Calls): Call[] => Array.from({ length: CALLS }, (_, index) => call(index, parts));
  const withPrices = (call: Call): Call => ({ ...call, signedIn: true, expected: '"isTradePrice":true' });

  async function compare(name: string, visitors: Call[], trade: Call[]): Promise<void> {
    for (const calls of [visitors, trade]) await load(url, calls, customers, 1);
    const rates = { visitors: [] as number[], trade: [] as number[] };
    for (let run = 0; run < 3; run++) {
      rates.visitors.push(await load(url, visitors, customers, seconds));
      rates.trade.push((await load(url, trade, customers, seconds)) * (visitors.length / trade.length));
    }
    const [ours, theirs] = [median(rates.trade), median(rates.visitors)];
    console.log(
      `  Trade, ${name}: ${Math.round(ours)} a second, ${Math.round((100 * ours) / theirs)}% of ${Math.round(theirs)} (target 50%)`,
    );
  }

  for (const { name, call } of WORKLOADS.filter((each) =>
    /^(Page of 24|One part|Two-word search)$/.test(each.name),
  ))
    await compare(`call "${name}"`, all(call), all(call).map(withPrices));
  const account = { ...get('/api/me', '"trade":'), signedIn: true };
  for (const { name, page, prices } of PAGES) {
    const hers = all(page).flatMap((call, index) => [
      { ...call, signedIn: true },
      account,
      withPrices(prices(index, parts)),
    ]);
    await compare(`the page of ${name}`, all(page), hers);
  }
}
