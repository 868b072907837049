import type { Answers } from '@motorcycle-parts/shared/office/imports/import-schemas';
import { readFormerNames } from '../../../catalogue/categories/former-names.ts';
import type { StoredPart } from '../../../catalogue/parts/read-parts.ts';
import { copiesOf } from '../../../catalogue/picture-copies/queue-copies.ts';
import { shelfChanges } from '../../../catalogue/stock/shelf-history.ts';
import { isAmong } from '../../../platform/database/bulk.ts';
import type { Database } from '../../../platform/database/tables.ts';
import { now } from '../../../platform/database/values.ts';
import type { Entry } from '../entries/entry.ts';
import { readPartsInCells } from '../own-format/cells.ts';
import { SupplierNames } from '../own-format/supplier-names.ts';
import type { Group } from './group-entries.ts';
import type { Past } from './keep-newer.ts';
import type { KnownParts } from './known-parts.ts';
import { type Outcome, planPart } from './plan-part.ts';
import { successionOf } from './write.ts';

const PARTS_AT_ONCE = 1000;

interface Setting {
  known: KnownParts;
  currency: string;
  timeZone: string;
  answers: Answers;
  previewedAt: string;
}

async function lastReceipts(db: Database, ids: number[]): Promise<Map<number, string>> {
  const rows = await db
    .selectFrom('stock_movements')
    .select(({ fn }) => ['part_id', fn.max('created_at').as('at')])
    .where(isAmong(db, 'part_id', ids))
    .where('reason', '=', 'received')
    .groupBy('part_id')
    .execute();
  return new Map(rows.map(({ part_id, at }) => [part_id, at]));
}

async function pastsOf(
  db: Database,
  groups: Group[],
  stored: Map<number, StoredPart>,
  { known, previewedAt }: Setting,
  until: string,
): Promise<Map<Group, Past>> {
  const isOwn = ({ source, part }: Group): boolean => known.exportedId(source) === part?.id;
  const counted = groups.filter(({ entries }) => entries.some(({ values }) => values.stock !== undefined));
  const mayBeOld = (group: Group): boolean =>
    isOwn(group) ||
    group.entries.some(({ values }) => (values.stock ?? 0) > (stored.get(group.part?.id ?? 0)?.onHand ?? 0));
  const idsOf = (some: Group[]): number[] => some.flatMap(({ part }) => part?.id ?? []);
  const shelves = new Map([
    ...(await shelfChanges(db, idsOf(counted.filter(mayBeOld)))),
    ...(await shelfChanges(db, idsOf(counted.filter((group) => !mayBeOld(group))), previewedAt)),
  ]);
  const costed = groups.filter((group) => isOwn(group) || group.entries.some(({ values }) => values.cost));
  const receipts = await lastReceipts(db, idsOf(costed));
  return new Map(
    groups.map((group) => {
      const shelf = shelves.get(group.part?.id ?? 0)?.filter(({ at }) => at <= until) ?? [];
      return [
        group,
        { previewedAt, isOwnExport: isOwn(group), shelf, receivedAt: receipts.get(group.part?.id ?? 0) },
      ];
    }),
  );
}

/** Hands each supersession by a new part to the later of the two rows. */
function planSuccessions(outcomes: Map<Entry, Outcome>): void {
  const leads = [...outcomes.values()].filter(({ lead }) => lead);
  const places = new Map(leads.map(({ lead }, place) => [lead?.group, place]));
  for (const [place, { lead }] of leads.entries()) {
    const replacement = lead?.isSuperseded && lead.group.replacement;
    if (!lead || typeof replacement !== 'object') continue;
    const write = leads[Math.max(place, places.get(replacement) ?? 0)]?.write;
    if (!write) continue;
    write.successions ??= [];
    write.successions.push(successionOf(lead.group, replacement));
  }
}

export async function planGroups(
  db: Database,
  groups: Group[],
  setting: Setting,
): Promise<Map<Entry, Outcome>> {
  const { known, currency, timeZone, answers } = setting;
  const pricing = {
    currency,
    timeZone,
    time: now(),
    mayEndSales: answers.updateFields?.includes('sale') ?? true,
  };
  const outcomes = new Map<Entry, Outcome>();
  const presentPath = answers.overwrite ? undefined : await readFormerNames(db);
  const suppliers = await SupplierNames.read(db);
  for (let at = 0; at < groups.length; at += PARTS_AT_ONCE) {
    const some = groups.slice(at, at + PARTS_AT_ONCE);
    const matched = some.filter(({ part }) => part);
    const ids = matched.flatMap(({ part }) => part?.id ?? []);
    // The plan subtracts the sales up to this moment. Later ones are subtracted when the import is applied.
    const countedAt = now();
    const listed = matched.filter(({ entries }) =>
      entries.some(({ fitment, numbers }) => fitment ?? numbers),
    );
    const stored = await readPartsInCells(
      db,
      ids,
      listed.flatMap(({ part }) => part?.id ?? []),
    );
    const pictures = matched.flatMap(({ entries }) => entries.flatMap((entry) => entry.pictures ?? []));
    const copies = await copiesOf(
      db,
      pictures.map(({ url }) => url),
    );
    const pasts = answers.overwrite ? undefined : await pastsOf(db, matched, stored, setting, countedAt);
    for (const group of some) {
      const part = stored.get(group.part?.id ?? 0);
      const isLinked = !group.source || (part && known.fromSource(group.source)?.id === part.id);
      const terms = {
        pricing,
        startingStock: answers.stock,
        past: pasts?.get(group),
        copies,
        presentPath,
        suppliers,
      };
      for (const [entry, outcome] of planPart(group, part, terms)) {
        const { write } = outcome;
        if (write && !isLinked) write.source = group.source;
        if (write?.id && write.stock !== undefined) write.countedAt = countedAt;
        if (write && !outcome.lead?.addsBikes && Object.keys(write).every((key) => key === 'id'))
          outcome.write = undefined;
        if (outcome.action === 'create' && known.exportedId(group.source))
          entry.warn(
            null,
            'This part was deleted after the export. It is added again, with the stock that the row gives.',
          );
        outcomes.set(entry, outcome);
      }
    }
  }
  planSuccessions(outcomes);
  return outcomes;
}
