import { sum } from '@motorcycle-parts/shared/platform/money/share';
import { type SqlBool, sql } from 'kysely';
import type { PartRow } from '../../catalogue/parts/part-tables.ts';
import { AVAILABLE, availableOf } from '../../catalogue/stock/stock.ts';
import { isAmong } from '../../platform/database/bulk.ts';
import type { Database } from '../../platform/database/tables.ts';
import { groupBy } from '../../platform/group-by.ts';
import { IS_FIRM } from '../../selling/orders/find-orders.ts';
import { onOrderOf } from '../purchase-orders/on-order.ts';

const COLUMNS = [
  'id',
  'name',
  'sku',
  'cost',
  'on_hand',
  'reserved',
  'reorder_at',
  'reorder_to',
  'deleted_at',
] as const;

type ShortPart = Pick<PartRow, (typeof COLUMNS)[number]>;

/** An open order's units of a part that have not left. */
interface Claim {
  part_id: number;
  order_id: number;
  firm: SqlBool;
  unsent: number;
  waiting: number;
}

export interface Need {
  part: ShortPart;
  quantity: number;
  waiting: number;
  missing: number;
  refill: number;
  onOrder: number;
  unpaidAhead: number;
  orders: { id: number; quantity: number }[];
}

/** The shop buys for an order once it is sure of its money, also of what a change has added. */
const IS_BOUGHT_FOR = sql<SqlBool>`(${IS_FIRM} and orders.balance <= 0)`;

const isFirm = (claim: Claim): boolean => Boolean(claim.firm);

function shortParts(db: Database): Promise<ShortPart[]> {
  return db
    .selectFrom('parts')
    .select(COLUMNS)
    .where((row) =>
      row.or([
        row('id', 'in', row.selectFrom('stock_waits').select('part_id')),
        row(AVAILABLE, '<=', sql<number>`coalesce(reorder_at, -1)`),
      ]),
    )
    .orderBy('name_key')
    .orderBy('id')
    .execute();
}

async function claimsOn(db: Database, parts: ShortPart[]): Promise<Map<number, Claim[]>> {
  const rows = await db
    .selectFrom('orders')
    .innerJoin('order_lines', 'order_lines.order_id', 'orders.id')
    .leftJoin('stock_waits', 'stock_waits.line_id', 'order_lines.id')
    .select(['order_lines.part_id', 'order_lines.order_id', IS_BOUGHT_FOR.as('firm')])
    .select(sql<number>`cast(sum(order_lines.quantity - shipped - dropped) as bigint)`.as('unsent'))
    .select(sql<number>`cast(coalesce(sum(stock_waits.quantity), 0) as bigint)`.as('waiting'))
    .where('fulfilment_status', '=', 'open')
    .where(
      isAmong(
        db,
        'order_lines.part_id',
        parts.map(({ id }) => id),
      ),
    )
    .groupBy(['order_lines.order_id', 'order_lines.part_id', 'orders.id'])
    .orderBy('order_lines.order_id')
    .$narrowType<{ part_id: number }>()
    .execute();
  return groupBy(rows, ({ part_id }) => part_id);
}

/** Without a level to fill up to, one unit above the reorder level will do. */
function refillOf(part: ShortPart): number {
  const available = availableOf(part);
  if (part.deleted_at || part.reorder_at === null || available > part.reorder_at) return 0;
  return Math.max((part.reorder_to ?? part.reorder_at + 1) - available, 0);
}

function needOf(part: ShortPart, claims: Claim[], onOrder: number): Need {
  const firm = claims.filter(isFirm);
  const waiting = sum(firm, (claim) => claim.waiting);
  const held = sum(firm, (claim) => claim.unsent - claim.waiting);
  const missing = Math.min(Math.max(part.reserved - part.on_hand, 0), held);
  const refill = refillOf(part);
  const lastWaiting = firm.findLast((claim) => claim.waiting > 0)?.order_id ?? 0;
  return {
    part,
    quantity: waiting + missing + refill - onOrder,
    waiting,
    missing,
    refill,
    onOrder,
    unpaidAhead: sum(claims, (claim) => (!isFirm(claim) && claim.order_id < lastWaiting ? claim.waiting : 0)),
    orders: firm
      .map((claim) => ({ id: claim.order_id, quantity: missing ? claim.unsent : claim.waiting }))
      .filter(({ quantity }) => quantity > 0),
  };
}

/** The parts of which more is needed than is on order, by name. */
export async function findNeeds(db: Database): Promise<Need[]> {
  const parts = await shortParts(db);
  const claims = await claimsOn(db, parts);
  const coming = await onOrderOf(
    db,
    parts.map(({ id }) => id),
  );
  return parts
    .map((part) =>
      needOf(
        part,
        claims.get(part.id) ?? [],
        sum(coming.get(part.id) ?? [], ({ quantity }) => quantity),
      ),
    )
    .filter(({ quantity }) => quantity > 0);
}
