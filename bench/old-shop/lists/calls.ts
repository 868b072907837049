import { STAGE_LABELS } from '@motorcycle-parts/shared/selling/orders/order-labels';
import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';

export interface Call {
  /** The row of the report that it belongs to. */
  row: string;
  path: string;
  sort?: [string, 'ASC' | 'DESC'];
  filter?: Record<string, string | boolean>;
  /** Which page of 25, as a share of the list. Undefined for an answer that is no list. */
  place?: number;
  /** The id of a row that it must find. */
  finds?: string;
}

const WAYS = ['ASC', 'DESC'] as const;
const COLUMNS = ['number', 'createdAt', 'custName', 'paymentStatus', 'fulfilmentStatus', 'grandTotal'];

/** The back office's other lists, with their sortable columns and their tabs. */
const LISTS: Record<string, { sorts?: string[]; filters?: Call['filter'][]; searched?: boolean }> = {
  '/user': { sorts: ['name', 'email', 'role'], filters: [{ role: 'admin' }], searched: true },
  '/review': {
    sorts: ['name', 'rating'],
    filters: [{ visibility: 'all' }, { visibility: 'hidden' }, { partId: '1' }],
    searched: true,
  },
  '/mail': { filters: [{ problems: true }] },
  '/parts/1/stock': {},
  '/stock/low': { sorts: ['maxqty', 'name'] },
  '/returns': { filters: [{ stage: 'requested' }, { stage: 'done' }], searched: true },
  '/purchase-orders': { filters: [{ status: 'sent' }, { partId: '1' }], searched: true },
  '/receipts': {},
  '/quotes': { sorts: ['lastDay', 'grandTotal'], filters: [{ state: 'open' }], searched: true },
  '/enquiries': { filters: [{ status: 'open' }], searched: true },
  '/debtors': { sorts: ['balance', 'overdue'], filters: [{ standing: 'overdue' }], searched: true },
  '/trade-accounts': { sorts: ['company'], filters: [{ stage: 'applied' }], searched: true },
  '/coupons': {},
};

function bothWays(columns: string[]): Pick<Call, 'sort'>[] {
  return columns.flatMap((column) => WAYS.map((way) => ({ sort: [column, way] as Call['sort'] })));
}

function orderCalls(row: string, calls: Partial<Call>[]): Call[] {
  return calls.map((call) => ({ row, path: '/order', place: 0, sort: ['number', 'DESC'], ...call }));
}

/** The screen asks for the tabs' counts with each search. */
function searches(row: string, texts: string[], finds?: string): Call[] {
  return texts.flatMap((q) => [
    ...orderCalls(row, [{ filter: { q }, finds }]),
    { row, path: `/order/counts?q=${encodeURIComponent(q)}` },
  ]);
}

/** What the back office sends. The texts to search for are those of an old order that has this invoice. */
export function listCalls(order: Order, invoice: string): Call[] {
  const { _id, number, custName, email, phone, userId, lines } = order;
  const tabs = Object.keys(STAGE_LABELS).map((stage) => ({ filter: { stage } }));
  const sorts = bothWays(COLUMNS);
  const sortedTabs = ['shipped', 'to_pack'].flatMap((stage) =>
    sorts.map((sort) => ({ ...sort, filter: { stage } })),
  );
  const late = [0.02, 1].flatMap((place) => sorts.map((sort) => ({ ...sort, place })));
  const goods = lines.slice(0, 1).flatMap(({ name, sku }) => [name, sku]);
  return [
    ...orderCalls('Orders: tabs', tabs),
    { row: 'Orders: counts', path: '/order/counts' },
    ...orderCalls('Orders: sorts', [...sorts, ...sortedTabs]),
    ...orderCalls('Orders: late pages', [...late, ...tabs.map((tab) => ({ ...tab, place: 0.5 }))]),
    ...searches('Orders: search for one', [String(number), invoice, custName, email, phone], _id),
    ...searches('Orders: search for many', [...goods, custName.slice(1, 5), 'pads', 'sintered pads']),
    ...searches('Orders: search for all', ['example.com', 'e']),
    ...searches('Orders: search for none', ['nobody here', order.delivery.trackingNumber]),
    ...orderCalls("A customer's orders", [
      { filter: { userId: userId ?? '' }, finds: _id },
      { path: `/order?email=${email}`, finds: _id },
      { path: `/order/counts?userId=${userId}`, place: undefined, sort: undefined },
    ]),
    ...['/reports/overview', '/returns/counts', '/debtors/totals', '/rounds', `/order/${_id}`].map(
      (path) => ({
        row: 'Counts of work',
        path,
      }),
    ),
    ...Object.entries(LISTS).flatMap(([path, { sorts = [], filters = [], searched }]) => {
      const texts = searched ? [custName, 'pads', 'nobody here'].map((q) => ({ q })) : [];
      const ways = [
        {},
        { place: 1 },
        ...bothWays(sorts),
        ...[...filters, ...texts].map((filter) => ({ filter })),
      ];
      return ways.map((way) => ({ row: path, path, place: 0, ...way }));
    }),
  ];
}
