import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import type { User } from '@motorcycle-parts/shared/people/users/user-schemas';
import { formatCount, formatDate } from '@motorcycle-parts/shared/platform/locale/locale';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import type { DataProvider } from 'react-admin';
import type { Row } from '../../platform/api/data-provider.ts';
import { listAddress } from '../../platform/lists/filters.tsx';

export interface Hit {
  kind: string;
  name: string;
  text: string;
  to: string;
}

interface Source<Item> {
  kind: string;
  resource: string;
  hit: (item: Item) => Omit<Hit, 'kind'>;
  /** What stands for this record alone, such as its number. */
  keys: (item: Item) => (string | number | null)[];
}

const SHOWN = 4;

const facts = (...texts: (string | false | null | undefined)[]): string => texts.filter(Boolean).join(' · ');

const ORDERS: Source<Order> = {
  kind: 'Orders',
  resource: 'orders',
  hit: ({ _id, number, custName, company, createdAt, grandTotal, currency }) => ({
    name: `#${number} ${custName}`,
    text: facts(company, formatDate(createdAt), formatMoney(grandTotal, currency)),
    to: `/orders/${_id}`,
  }),
  keys: ({ number }) => [number, `#${number}`],
};

const PARTS: Source<Part> = {
  kind: 'Parts',
  resource: 'parts',
  hit: ({ _id, name, sku, maxqty, hidden }) => ({
    name,
    text: facts(sku, `${formatCount(maxqty)} available`, hidden && 'hidden'),
    to: `/parts/${_id}`,
  }),
  keys: ({ sku }) => [sku],
};

const CUSTOMERS: Source<User> = {
  kind: 'Customers',
  resource: 'users',
  hit: ({ _id, name, email, trade }) => ({
    name,
    text: facts(trade?.company, email),
    to: `/customers/${_id}`,
  }),
  keys: ({ name, email, trade }) => [name, email, trade?.company ?? null],
};

/**
 * The first few orders, parts and customers that their lists find. Enter opens the first hit, so a record that the
 * text names exactly comes first: a scanned SKU leads to its part, and not to the last order of it.
 */
export async function findHits(provider: DataProvider, q: string, listsUsers: boolean): Promise<Hit[]> {
  async function ask<Item>({
    kind,
    resource,
    hit,
    keys,
  }: Source<Item>): Promise<{ hits: Hit[]; isExact: boolean }> {
    const pagination = { page: 1, perPage: SHOWN };
    const { data, total = 0 } = await provider.getList<Row<Item>>(resource, { filter: { q }, pagination });
    const exact = data.find((item) =>
      keys(item).some((key) => String(key ?? '').toLowerCase() === q.toLowerCase()),
    );
    const hits = [...new Set(exact ? [exact, ...data] : data)].map((item) => ({ kind, ...hit(item) }));
    if (total > SHOWN && (resource !== 'users' || listsUsers)) {
      const name = `All ${formatCount(total)} ${kind.toLowerCase()}`;
      hits.push({ kind, name, text: '', to: listAddress(resource, { q }) });
    }
    return { hits, isExact: Boolean(exact) };
  }

  const answers = await Promise.all([ask(ORDERS), ask(PARTS), ask(CUSTOMERS)]);
  return answers.sort((a, b) => Number(b.isExact) - Number(a.isExact)).flatMap(({ hits }) => hits);
}
