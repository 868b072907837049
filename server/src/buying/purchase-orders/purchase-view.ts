import type {
  Purchase,
  PurchaseSummary,
} from '@motorcycle-parts/shared/buying/purchase-orders/purchase-schemas';
import type { OnOrder } from '@motorcycle-parts/shared/catalogue/stock/on-order-schema';
import { CALENDAR_SETTINGS } from '@motorcycle-parts/shared/platform/calendar/calendar-settings';
import { toMajor } from '@motorcycle-parts/shared/platform/money/money';
import { MONEY_SETTINGS } from '@motorcycle-parts/shared/platform/money/money-settings';
import { sum } from '@motorcycle-parts/shared/platform/money/share';
import { dayOf } from '../../platform/calendar/calendar.ts';
import { isAmong } from '../../platform/database/bulk.ts';
import type { Database } from '../../platform/database/tables.ts';
import { groupBy } from '../../platform/group-by.ts';
import { mailFolder } from '../../platform/mail/mail-files.ts';
import { readShopSettings } from '../../platform/settings/settings.ts';
import type { Shop } from '../../platform/shop.ts';
import { linesOf, requirePurchase, supplierOf } from './find-purchases.ts';
import { awaitedOf, onOrderOf } from './on-order.ts';
import {
  type PurchaseLineRow,
  type PurchaseRow,
  purchaseNumber,
  toComeOf,
  totalOf,
} from './purchase-tables.ts';

interface Terms {
  currency: string;
  today: string;
  seesCosts: boolean;
}

async function termsOf(db: Database, seesCosts: boolean): Promise<Terms> {
  const { currency, timeZone } = await readShopSettings(db, { ...MONEY_SETTINGS, ...CALENDAR_SETTINGS });
  return { currency, today: dayOf(new Date(), timeZone), seesCosts };
}

function summaryOf(
  row: PurchaseRow,
  supplierName: string,
  lines: PurchaseLineRow[],
  terms: Terms,
): PurchaseSummary {
  const { currency, today, seesCosts } = terms;
  const [expectedOn = null] = lines
    .filter(toComeOf)
    .flatMap(({ expected_on }) => expected_on ?? [])
    .sort();
  return {
    _id: String(row.id),
    number: purchaseNumber(row.id),
    status: row.status,
    supplierId: String(row.supplier_id),
    supplierName,
    units: {
      ordered: sum(lines, ({ quantity }) => quantity),
      received: sum(lines, ({ received }) => received),
      toCome: sum(lines, toComeOf),
    },
    expectedOn,
    late: expectedOn !== null && expectedOn < today,
    currency,
    total: seesCosts ? toMajor(totalOf(lines), currency) : undefined,
    createdAt: row.created_at,
    sentAt: row.sent_at,
  };
}

export async function purchaseSummaries(
  db: Database,
  rows: PurchaseRow[],
  seesCosts: boolean,
): Promise<PurchaseSummary[]> {
  const terms = await termsOf(db, seesCosts);
  const ids = rows.map(({ id }) => id);
  const lines = groupBy(await linesOf(db, ids), (line) => line.purchase_id);
  const suppliers = await db
    .selectFrom('suppliers')
    .select(['id', 'name'])
    .where(
      isAmong(
        db,
        'id',
        rows.map(({ supplier_id }) => supplier_id),
      ),
    )
    .execute();
  const names = new Map(suppliers.map(({ id, name }) => [id, name]));
  return rows.map((row) => summaryOf(row, names.get(row.supplier_id) ?? '', lines.get(row.id) ?? [], terms));
}

export async function purchaseView({ db, config }: Shop, id: string, seesCosts: boolean): Promise<Purchase> {
  const row = await requirePurchase(db, id);
  const terms = await termsOf(db, seesCosts);
  const supplier = await supplierOf(db, row);
  const lines = await linesOf(db, [row.id]);
  const awaited = await awaitedOf(
    db,
    lines.map(({ part_id }) => part_id),
  );
  return {
    ...summaryOf(row, supplier.name, lines, terms),
    supplierEmail: supplier.email,
    sentTo: row.sent_to,
    mailIsOff: mailFolder(config) !== null,
    note: row.note,
    lines: lines.map((line) => ({
      partId: String(line.part_id),
      name: line.name,
      sku: line.sku,
      barcode: line.barcode,
      bin: line.bin,
      supplierSku: line.supplier_sku,
      quantity: line.quantity,
      received: line.received,
      cancelled: line.cancelled,
      toCome: toComeOf(line),
      expectedOn: line.expected_on,
      waiting: awaited.get(line.part_id) ?? 0,
      cost: seesCosts ? line.cost && toMajor(line.cost, terms.currency) : undefined,
    })),
  };
}

export async function onOrderView(db: Database, partId: number): Promise<OnOrder> {
  const coming = (await onOrderOf(db, [partId])).get(partId) ?? [];
  return {
    waiting: (await awaitedOf(db, [partId])).get(partId) ?? 0,
    lines: coming.map(({ purchaseId, quantity, on }) => ({
      purchaseOrderId: String(purchaseId),
      number: purchaseNumber(purchaseId),
      quantity,
      expectedOn: on,
    })),
  };
}
