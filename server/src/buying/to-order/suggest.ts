import type { SuggestedLine, Suggestion } from '@motorcycle-parts/shared/buying/to-order/suggestion-schemas';
import { chosenSupply } from '@motorcycle-parts/shared/catalogue/supplies/chosen-supply';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { toMajor } from '@motorcycle-parts/shared/platform/money/money';
import { availableOf } from '../../catalogue/stock/stock.ts';
import { readSupplies, type Supply } from '../../catalogue/supplies/read-supplies.ts';
import { readAtOneMoment } from '../../platform/database/snapshot.ts';
import type { Database } from '../../platform/database/tables.ts';
import { shopCurrency } from '../../platform/money/currency.ts';
import { orderNumber } from '../../selling/orders/order-number.ts';
import { liveSuppliers } from '../suppliers/find-suppliers.ts';
import { findNeeds, type Need } from './find-needs.ts';

function lineOf(
  { part, orders, quantity, ...reasons }: Need,
  supplies: Supply[],
  currency: string,
): SuggestedLine {
  const major = (cost: number | null): number | null => cost && toMajor(cost, currency);
  return {
    partId: String(part.id),
    quantity: Math.min(quantity, LIMITS.quantity),
    cost: major(chosenSupply(supplies)?.cost ?? part.cost),
    name: part.name,
    sku: part.sku,
    ...reasons,
    available: availableOf(part),
    reorderAt: part.reorder_at,
    orders: orders.map((order) => ({
      orderId: String(order.id),
      number: orderNumber(order.id),
      quantity: order.quantity,
    })),
    averageCost: major(part.cost),
    supplies: supplies.map((each) => ({
      ...each,
      supplierId: String(each.supplierId),
      cost: major(each.cost),
    })),
  };
}

const isForCustomers = ({ orders }: Need): number => Number(orders.length > 0);

async function suggestIn(db: Database, unassigned: boolean): Promise<Suggestion[]> {
  const currency = await shopCurrency(db);
  const needs = (await findNeeds(db)).toSorted((a, b) => isForCustomers(b) - isForCustomers(a));
  const supplies = await readSupplies(
    db,
    needs.map(({ part }) => part.id),
  );
  const suppliesOf = ({ part }: Need): Supply[] => supplies.get(part.id) ?? [];
  const suppliers = await liveSuppliers(db)
    .clearSelect()
    .select('id')
    .orderBy('name_key')
    .orderBy('id')
    .execute();
  const groups = new Map<number | undefined, Need[]>(suppliers.map(({ id }) => [id, []]));
  if (unassigned) groups.set(undefined, []);
  for (const need of needs) groups.get(chosenSupply(suppliesOf(need))?.supplierId)?.push(need);
  return [...groups]
    .filter(([, group]) => group.length > 0)
    .map(([supplierId, group]) => ({
      supplierId: supplierId === undefined ? null : String(supplierId),
      lines: group.slice(0, LIMITS.purchaseLines).map((need) => lineOf(need, suppliesOf(need), currency)),
      more: Math.max(group.length - LIMITS.purchaseLines, 0),
    }));
}

/** It reads one moment. A receipt between two of its queries would otherwise count as neither in stock nor on order. */
export function suggestOrders(db: Database, unassigned: boolean): Promise<Suggestion[]> {
  return readAtOneMoment(db, (trx) => suggestIn(trx, unassigned));
}
