import type { Fit } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { addsTax } from '@motorcycle-parts/shared/catalogue/tax/tax-rates';
import { sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import { isInList, listOf } from '../../platform/database/bulk.ts';
import { perDatabase } from '../../platform/database/per-database.ts';
import { prepared } from '../../platform/database/prepared.ts';
import { sharedRead } from '../../platform/database/shared-read.ts';
import type { Database } from '../../platform/database/tables.ts';
import { readLiveParts } from './find-parts.ts';
import { partView } from './part-view.ts';
import type { CurrentTerms, SaleTerms } from './sale-terms.ts';

// Reading whole rows and writing them as JSON is most of the work of a page. So each part's JSON is kept with all
// that it was made from, and is used again only after the database has said that none of that has changed.

const KEPT_CHARACTERS = 16_000_000;

type Stamp = [id: number, revision: number, onHand: number, reserved: number];

interface Kept extends Pick<SaleTerms, 'currency' | 'quantityLimits'> {
  plusTax: boolean;
  revision: number;
  onHand: number;
  reserved: number;
  admin: boolean;
  /** When it was last found to be right. */
  writeMark: string | null;
  text: string;
}

const keptTexts = perDatabase(
  () => new LRUCache<number, Kept>({ maxSize: KEPT_CHARACTERS, sizeCalculation: ({ text }) => text.length }),
);

/** As one text, because the driver takes longer to hand over 24 rows than the database takes to find them. */
const selectStamps = prepared((db, { ids }: { ids: unknown }) =>
  db
    .selectFrom('parts')
    .select(
      sql<string | null>`string_agg(concat_ws(',', id, revision, on_hand, reserved), '],[')`.as('stamps'),
    )
    .where(isInList(db, 'id', ids)),
);

const readStamps = sharedRead(async (db, ids): Promise<Map<number, Stamp>> => {
  const [found] = await selectStamps(db, { ids: listOf(db, ids) });
  const stamps: Stamp[] = found?.stamps ? JSON.parse(`[[${found.stamps}]]`) : [];
  return new Map(stamps.map((stamp) => [stamp[0], stamp]));
});

/** Each part's present `partView` as JSON, by id. Those that the caller may not see are left out. */
export async function partTexts(
  db: Database,
  ids: number[],
  terms: CurrentTerms,
  admin: boolean,
): Promise<Map<number, string>> {
  const { quantityLimits, writeMark } = terms;
  const plusTax = addsTax(terms);
  const kept = keptTexts(db);
  const texts = new Map<number, string>();
  const missing = (): number[] => ids.filter((id) => !texts.has(id));
  const keptFor = (id: number): Kept | undefined => {
    const old = kept.get(id);
    return old?.admin === admin &&
      old.currency === terms.currency &&
      old.quantityLimits === quantityLimits &&
      old.plusTax === plusTax
      ? old
      : undefined;
  };

  for (const id of ids) {
    const old = keptFor(id);
    if (writeMark && old?.writeMark === writeMark) texts.set(id, old.text);
  }
  if (texts.size === ids.length) return texts;

  const stamps = await readStamps(db, missing());
  for (const id of missing()) {
    const old = keptFor(id);
    const [, revision, onHand, reserved] = stamps.get(id) ?? [];
    if (!old || old.revision !== revision || old.onHand !== onHand || old.reserved !== reserved) continue;
    old.writeMark = writeMark;
    texts.set(id, old.text);
  }
  if (texts.size === ids.length) return texts;

  for (const row of await readLiveParts(db, missing())) {
    if (row.hidden && !admin) continue;
    const { id, revision, on_hand: onHand, reserved, currency } = row;
    const text = JSON.stringify(partView(row, terms, admin));
    texts.set(id, text);
    kept.set(id, { revision, onHand, reserved, admin, currency, quantityLimits, plusTax, writeMark, text });
  }
  return texts;
}

/** Adds what a search has found out about the part to its JSON. */
export function withFindings(text: string, fit: Fit | undefined, replaces: string | undefined): string {
  if (!fit && !replaces) return text;
  const notes = fit?.notes.length ? JSON.stringify(fit.notes) : '[]';
  const fitField = fit ? `,"fit":{"state":"${fit.state}","notes":${notes},"needsYear":${fit.needsYear}}` : '';
  return `${text.slice(0, -1)}${fitField}${replaces ? `,"replaces":${JSON.stringify(replaces)}` : ''}}`;
}
