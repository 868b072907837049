import type {
  PartReport,
  PartReportRow,
  PartReportTotals,
  ReportTerms,
} from '@motorcycle-parts/shared/office/reports/part-report-schemas';
import { CALENDAR_SETTINGS } from '@motorcycle-parts/shared/platform/calendar/calendar-settings';
import { toMajor } from '@motorcycle-parts/shared/platform/money/money';
import { type RawBuilder, type SelectQueryBuilder, sql } from 'kysely';
import { addDays, dayOf, startOfDay } from '../../platform/calendar/calendar.ts';
import type { Database, Tables } from '../../platform/database/tables.ts';
import { DAY, fromNow } from '../../platform/database/values.ts';
import { invalid } from '../../platform/http/refusal.ts';
import { readShopSettings } from '../../platform/settings/settings.ts';
import { IS_FIRM } from '../../selling/orders/find-orders.ts';

/** Money is in minor units. Only the margin has sales. */
interface Sums {
  units: number;
  cost: number;
  uncosted: number;
  sales: number | null;
  costed_sales: number | null;
}

export interface ReportRow extends Sums {
  id: number;
  name: string;
  name_key: string;
  sku: string;
  last_sold: string | null;
}

export type ReportQuery = SelectQueryBuilder<Tables & { report: ReportRow }, 'report', ReportRow>;

const UNSOLD_DAYS = 180;
const FIRST_DAY = '2000-01-01';

const KEPT = sql`(l.quantity - l.refunded)`;
/** The kept units' share of the line, rounded half up. */
const KEPT_NET = sql`((2 * l.net * ${KEPT} + l.quantity) / (2 * l.quantity))`;

async function margin(db: Database, { from = FIRST_DAY, to }: ReportTerms): Promise<RawBuilder<ReportRow>> {
  if (to && to < from) throw invalid('to must not be before from.');
  const { timeZone } = await readShopSettings(db, CALENDAR_SETTINGS);
  const today = dayOf(new Date(), timeZone);
  const startOf = (day: string): string => startOfDay(day, timeZone).toISOString();
  return sql`(select p.id, p.name, p.name_key, p.sku, null as last_sold, sold.*
    from parts p join (
      select l.part_id, sum(${KEPT}) as units, coalesce(sum(${KEPT} * l.cost), 0) as cost,
        sum(case when l.cost is null then ${KEPT} else 0 end) as uncosted, sum(${KEPT_NET}) as sales,
        sum(case when l.cost is null then 0 else ${KEPT_NET} end) as costed_sales
      from orders join order_lines l on l.order_id = orders.id
      where ${IS_FIRM} and ${KEPT} > 0
        and orders.created_at >= ${startOf(from < FIRST_DAY ? FIRST_DAY : from)}
        and orders.created_at < ${startOf(addDays(to && to < today ? to : today, 1))}
      group by l.part_id
    ) sold on sold.part_id = p.id)`;
}

const LAST_SOLD = sql`(select max(created_at) from stock_movements m where m.part_id = p.id and m.reason in ('shipped', 'collected'))`;

function onShelves(lastSold: RawBuilder<unknown>, condition: RawBuilder<unknown>): RawBuilder<ReportRow> {
  return sql`(select id, name, name_key, sku, ${lastSold} as last_sold, on_hand as units, on_hand * coalesce(cost, 0) as cost,
      case when cost is null then on_hand else 0 end as uncosted, cast(null as bigint) as sales, cast(null as bigint) as costed_sales
    from parts p where on_hand > 0 and deleted_at is null and ${condition})`;
}

/** A part that was first stocked within the time has not had its chance, and one that is reserved is about to move. */
function unsold({ days = UNSOLD_DAYS }: ReportTerms): RawBuilder<ReportRow> {
  const since = fromNow(-days * DAY);
  const wasStocked = sql`exists (select 1 from stock_movements m where m.part_id = p.id and m.on_hand_change > 0 and m.created_at < ${since})`;
  return onShelves(LAST_SOLD, sql`reserved = 0 and ${wasStocked} and coalesce(${LAST_SOLD}, '') < ${since}`);
}

const REPORTS = {
  margin,
  'stock-value': () => onShelves(sql`null`, sql`true`),
  unsold: (_: Database, terms: ReportTerms) => unsold(terms),
};

export async function partReport(
  db: Database,
  name: PartReport,
  terms: ReportTerms,
): Promise<{ rows: ReportQuery }> {
  return { rows: db.selectFrom((await REPORTS[name](db, terms)).as('report')).selectAll() };
}

function figuresOf(
  { units, cost, uncosted, sales, costed_sales }: Sums,
  currency: string,
): Omit<PartReportTotals, 'currency' | 'parts'> {
  const figures = { units, cost: toMajor(cost, currency), unitsWithoutCost: uncosted };
  if (sales === null || costed_sales === null) return figures;
  const earned = costed_sales - cost;
  return {
    ...figures,
    sales: toMajor(sales, currency),
    margin: toMajor(earned, currency),
    marginPercent: costed_sales ? Math.round((1000 * earned) / costed_sales) / 10 : null,
  };
}

export function reportRowView(row: ReportRow, name: PartReport, currency: string): PartReportRow {
  return {
    _id: String(row.id),
    name: row.name,
    sku: row.sku,
    ...figuresOf(row, currency),
    ...(name === 'unsold' && { lastSoldAt: row.last_sold }),
  };
}

export async function reportTotals(
  rows: ReportQuery,
  name: PartReport,
  currency: string,
): Promise<PartReportTotals> {
  const total = <Column extends keyof Sums>(column: Column) =>
    sql<number>`coalesce(sum(${sql.ref(column)}), 0)`.as(column);
  const { parts, ...sums } = await rows
    .clearSelect()
    .select([
      sql<number>`count(*)`.as('parts'),
      total('units'),
      total('cost'),
      total('uncosted'),
      total('sales'),
      total('costed_sales'),
    ])
    .executeTakeFirstOrThrow();
  return { currency, parts, ...figuresOf(name === 'margin' ? sums : { ...sums, sales: null }, currency) };
}
