import { purchaseNumber } from '../../../server/src/buying/purchase-orders/purchase-tables.ts';
import type { PartRow } from '../../../server/src/catalogue/parts/part-tables.ts';
import type { StockCause } from '../../../server/src/catalogue/stock/stock-tables.ts';
import { searchText } from '../../../server/src/platform/database/text.ts';
import { mail, OWNER_ID } from './people.ts';
import type { Timeline } from './timeline.ts';

export const SUPPLIERS = 12;
export const LEAD_DAYS = 9;
export const REORDER_AT = 4;

export const supplierOf = (partId: number): number => 1 + (partId % SUPPLIERS);
export const supplierName = (id: number): string => `Sample Supplier ${id}`;

/** The parts, their stock and the purchases that keep it up. A part that can be back-ordered is never in stock. */
export class Shelves {
  readonly parts: PartRow[];
  readonly #time: Timeline;
  readonly #low = new Set<PartRow>();
  readonly #onOrder = new Set<PartRow>();

  constructor(time: Timeline, parts: PartRow[]) {
    this.#time = time;
    this.parts = parts;
    for (const part of parts)
      if (!part.backorder) this.move(part, this.#batchOf(part), 0, { reason: 'opening', actorId: OWNER_ID });
    for (let supplier = 1; supplier <= SUPPLIERS; supplier++) this.#purchaseWeekly(supplier, supplier);
  }

  /** The first parts sell far more often than the rest. */
  pick(): PartRow {
    return this.parts[Math.floor(this.#time.random() ** 3 * this.parts.length)] as PartRow;
  }

  move(part: PartRow, onHand: number, reserved: number, cause: StockCause): void {
    part.on_hand += onHand;
    part.reserved += reserved;
    if (part.on_hand - part.reserved <= REORDER_AT && !this.#onOrder.has(part)) this.#low.add(part);
    this.#time.add('stock_movements', {
      part_id: part.id,
      on_hand_change: onHand,
      reserved_change: reserved,
      reason: cause.reason,
      note: cause.note ?? '',
      order_id: cause.orderId ?? null,
      actor_id: cause.actorId,
      created_at: this.#time.now(),
    });
  }

  #batchOf({ id }: PartRow): number {
    return 8 + Math.round(200 / id ** 0.6);
  }

  #purchaseWeekly(supplier: number, days: number): void {
    this.#time.after(days, () => {
      const parts = [...this.#low].filter(({ id }) => supplierOf(id) === supplier);
      if (parts.length > 0) this.#purchase(supplier, parts);
      this.#purchaseWeekly(supplier, 7);
    });
  }

  #purchase(supplier: number, parts: PartRow[]): void {
    const time = this.#time;
    const purchase = time.add('purchase_orders', {
      supplier_id: supplier,
      status: 'sent' as 'sent' | 'received',
      note: '',
      search_text: '',
      sent_at: time.now(),
      sent_to: `supplier${supplier}@example.com`,
      created_at: time.now(),
    });
    const number = purchaseNumber(purchase.id);
    const words = parts.flatMap(({ name, sku }) => [name, sku]);
    purchase.search_text = searchText(number, supplierName(supplier), ...words);
    mail(time, purchase.sent_to, `Purchase order ${number}`);
    const lines = parts.map((part) => {
      this.#low.delete(part);
      this.#onOrder.add(part);
      const goods = { part_id: part.id, quantity: this.#batchOf(part), cost: part.cost };
      const terms = { supplier_sku: `S-${part.sku}`, received: 0, expected_on: time.today(LEAD_DAYS) };
      return {
        part,
        goods,
        line: time.add('purchase_lines', { purchase_id: purchase.id, ...goods, ...terms }),
      };
    });
    time.after(LEAD_DAYS, () => {
      const receipt = { purchase_id: purchase.id, note: '', actor_id: OWNER_ID, created_at: time.now() };
      const { id } = time.add('receipts', receipt);
      purchase.status = 'received';
      for (const { part, goods, line } of lines) {
        line.received = goods.quantity;
        time.add('receipt_lines', { receipt_id: id, ...goods });
        this.move(part, goods.quantity, 0, { reason: 'received', actorId: OWNER_ID, note: number });
        this.#onOrder.delete(part);
      }
    });
  }
}
