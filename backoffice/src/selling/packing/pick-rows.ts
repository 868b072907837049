import { compareBins } from '@motorcycle-parts/shared/catalogue/stock/bins';
import type { OrderLine } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import type { Packable } from '@motorcycle-parts/shared/selling/orders/parcel-schemas';

export interface PickRow {
  /** Each line of free text has a row of its own, under a key that is no part's. */
  partId: string;
  bin: string;
  sku: string;
  name: string;
  total: number;
  /** Units by order number, the oldest order first. */
  orders: Map<number, number>;
}

/** One row for each part in these orders' parcels, in the order of the bins. Parts without a bin come last. */
export function pickRows(orders: Packable[]): PickRow[] {
  const rows = new Map<string, PickRow>();
  for (const order of orders) {
    for (const { lineId, quantity, bin, sku } of order.parcel.lines) {
      const { name, ...line } = order.lines.find(({ _id }) => _id === lineId) as OrderLine;
      const partId = line.partId || `line ${lineId}`;
      const row = rows.get(partId) ?? { partId, bin, sku, name, total: 0, orders: new Map() };
      row.total += quantity;
      row.orders.set(order.number, (row.orders.get(order.number) ?? 0) + quantity);
      rows.set(partId, row);
    }
  }
  return [...rows.values()].sort(
    (one, other) => compareBins(one.bin, other.bin) || one.name.localeCompare(other.name),
  );
}
