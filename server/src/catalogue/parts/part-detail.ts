import { fitOf } from '@motorcycle-parts/shared/catalogue/fitment/fit';
import { inSizeOrder } from '@motorcycle-parts/shared/catalogue/parts/option-order';
import type { PartDetail } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { toMajor } from '@motorcycle-parts/shared/platform/money/money';
import { sql } from 'kysely';
import type { Database } from '../../platform/database/tables.ts';
import { now } from '../../platform/database/values.ts';
import { notFound } from '../../platform/http/refusal.ts';
import { currentModel } from '../fitment/merged-models.ts';
import type { Buyer } from '../prices/buyers-list.ts';
import { inMajor, priceView } from '../prices/price-view.ts';
import { isOnSale, saleOf } from '../prices/sales.ts';
import { readSupplies, supplyView } from '../supplies/read-supplies.ts';
import { liveParts, requirePart } from './find-parts.ts';
import { listsOf } from './part-lists.ts';
import type { PricedPart } from './part-tables.ts';
import { versionOf } from './part-version.ts';
import { type Audience, partView, partViews } from './part-view.ts';
import type { PartLists } from './read-parts.ts';
import { type CurrentTerms, readBuyersTerms } from './sale-terms.ts';

/** The newest visible part in a chain of replacements, if there is one. */
export async function newestReplacement(
  db: Database,
  part: Pick<PricedPart, 'superseded_by'>,
): Promise<PricedPart[]> {
  const chain = new Map<number, PricedPart>();
  for (let id = part.superseded_by; id && !chain.has(id); ) {
    const next = await liveParts(db).where('id', '=', id).executeTakeFirst();
    if (!next) break;
    chain.set(id, next);
    id = next.superseded_by;
  }
  return [...chain.values()].filter(({ hidden }) => !hidden).slice(-1);
}

async function optionsOf(db: Database, part: PricedPart, audience: Audience): Promise<PartDetail['options']> {
  if (!part.family_key) return [];
  const rows = await liveParts(db)
    .where('family_key', '=', part.family_key)
    // The index of families leaves out empty keys, and the database uses it only if the query states that too.
    .where('family_key', '<>', sql.lit(''))
    .where((row) => row.or([row('hidden', '=', 0), row('id', '=', part.id)]))
    .orderBy('id')
    .limit(LIMITS.familyParts)
    .execute();
  if (rows.length < 2) return [];
  const parts = await partViews(db, rows, audience);
  return inSizeOrder(
    parts.map((option, index) => ({ ...option, optionLabel: rows[index]?.option_label || option.name })),
  );
}

/** What customers never see. */
async function teamDetail(
  db: Database,
  row: PricedPart,
  lists: PartLists,
  seesCost: boolean,
): Promise<Partial<PartDetail>> {
  const supplies = (await readSupplies(db, [row.id])).get(row.id) ?? [];
  return {
    supersededBy: row.superseded_by?.toString() ?? null,
    // A cost could be guessed from a digest that covers it.
    version: seesCost ? versionOf(row, lists, supplies) : versionOf({ ...row, cost: null }, lists, []),
    cost: seesCost ? row.cost && toMajor(row.cost, row.currency) : undefined,
    leadDays: row.lead_days,
    bin: row.bin,
    reorderAt: row.reorder_at,
    reorderTo: row.reorder_to,
    supplies: supplies.map((supply) => supplyView(supply, row.currency, seesCost)),
  };
}

export async function partDetail(
  db: Database,
  idOrSlug: string,
  { seesStock, seesCost, bike, buyer }: Omit<Audience, 'terms'> & { seesCost: boolean; buyer?: Buyer },
): Promise<PartDetail> {
  const terms = await readBuyersTerms(db, buyer);
  return detailOf(db, await requirePart(db, idOrSlug), { terms, seesStock, seesCost, bike });
}

/** The terms must have been read before the row. */
export async function detailOf(
  db: Database,
  row: PricedPart,
  { terms, seesStock, seesCost, bike }: Audience & { terms: CurrentTerms; seesCost: boolean },
): Promise<PartDetail> {
  if (row.hidden && !seesStock) throw notFound('part');
  const audience = { terms, seesStock, bike };
  const { fitment, numbers, replacedNumbers } = await listsOf(db, row.id, terms.revision);
  const universal = Boolean(row.universal);
  const [replacement] = row.superseded_by
    ? await partViews(db, await newestReplacement(db, row), audience)
    : [];
  const time = now();
  const part = partView(row, terms, seesStock, time);
  const sale = seesStock || isOnSale(row, time) ? saleOf(row) : null;
  if (seesStock) Object.assign(part, await teamDetail(db, row, { numbers, fitment }, seesCost));
  // Object.assign is used because an object spread takes several times as long here.
  return Object.assign(part, {
    fit: bike ? fitOf({ universal, fitment }, await currentModel(db, bike)) : undefined,
    backorder: Boolean(row.backorder),
    images: JSON.parse(row.images),
    barcode: row.barcode,
    weight: row.weight,
    taxClass: row.tax_class,
    shippingClass: row.shipping_class,
    sale: sale && inMajor(sale, row.currency),
    // The team's form saves what it has read, so it gets every break even if its user has trade prices.
    breaks: (seesStock ? priceView(row, row.currency, time, row.price) : part).breaks ?? [],
    categoryPath: JSON.parse(row.category_path),
    categoryId: row.category_id?.toString() ?? null,
    numbers,
    fitment,
    universal,
    family: row.family,
    optionLabel: row.option_label,
    replacement: replacement ?? null,
    replacedNumbers,
    options: await optionsOf(db, row, audience),
  });
}
