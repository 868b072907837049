import { bike, GRADES, KINDS, nth } from './catalogue.ts';

export interface Call {
  method: 'GET' | 'POST';
  path: string;
  body?: string;
  /** Sent as a trade customer's browser would. A call with a body always has a token. */
  signedIn?: boolean;
  /** Text that a right answer holds. */
  expected: string;
}

export interface Workload {
  name: string;
  /** The least share of the baseline on SQLite with 5,000 parts, in percent. */
  target?: number;
  call(index: number, parts: number): Call;
}

/** Each workload goes round this many calls, spread over the whole catalogue. */
export const CALLS = 1000;

export const spread = (index: number, count: number): number => (index * 7919) % count;

function list(query: Record<string, unknown>, expected: string): Call {
  const search = new URLSearchParams(
    Object.entries(query).map(([name, value]) => [name, JSON.stringify(value)]),
  );
  return { method: 'GET', path: `/api/parts?${search}`, expected };
}

function page(index: number, parts: number): Call {
  const first = spread(index, parts - 24);
  return list({ range: [first, first + 23] }, `"_id":"${first + 24}"`);
}

export function order(index: number, parts: number): Call {
  return {
    method: 'POST',
    path: '/api/order',
    body: JSON.stringify({ partId: spread(index, parts) + 1, orderData: 1, phone: '555 0100' }),
    expected: '"acknowledged":true',
  };
}

export function checkout(index: number, parts: number): Call {
  const address = {
    name: 'Test Rider',
    line1: '1 Test Street',
    city: 'Testville',
    postalCode: '3511 AA',
    country: 'NL',
  };
  return {
    method: 'POST',
    path: '/api/checkout',
    body: JSON.stringify({
      lines: [0, 1, 2].map((line) => ({ partId: spread(3 * index + line, parts) + 1, quantity: 1 })),
      phone: '555 0100',
      delivery: { method: 'post', address },
      coupon: `BENCH${parts}`,
    }),
    expected: '"acknowledged":true',
  };
}

export const WORKLOADS: Workload[] = [
  { name: 'Page of 24', target: 35, call: page },
  {
    name: 'Page of 24 for a bike',
    target: 35,
    call: (index) =>
      list({ range: [0, 23], filter: { ...bike(index), year: 2009 + (index % 3) } }, '"state":"fits"'),
  },
  {
    name: 'One part',
    target: 40,
    call: (index, parts) => ({
      method: 'GET',
      path: `/api/parts/${spread(index, parts) + 1}`,
      expected: `"sku":"MP-${spread(index, parts)}"`,
    }),
  },
  {
    name: 'Two-word search',
    target: 20,
    call(index) {
      const [grade, kind] = [nth(GRADES, Math.floor(index / KINDS.length)), nth(KINDS, index)];
      return list({ range: [0, 23], filter: { q: `${kind} ${grade}` } }, `"name":"${grade} ${kind} `);
    },
  },
  { name: 'Placing an order', target: 30, call: order },
  {
    name: 'Pages, with one call in 25 an order',
    call: (index, parts) => (index % 25 ? page : order)(index, parts),
  },
];

function cheapestFirst(index: number): Call {
  const first = (index % 10) * 24;
  return list({ range: [first, first + 23], sort: ['price', 'ASC'] }, '"sku":"MP-');
}

/** Every kind of call in turn, as a crowd of shoppers would make them. */
export function shopperCall(index: number, parts: number): Call {
  const kinds = [...WORKLOADS.map(({ call }) => call), cheapestFirst];
  return nth(kinds, index)(index, parts);
}
