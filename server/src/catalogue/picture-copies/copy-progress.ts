import type {
  CopyFailure,
  CopyProgress,
} from '@motorcycle-parts/shared/catalogue/picture-copies/copy-schemas';
import { type SelectQueryBuilder, type SqlBool, sql } from 'kysely';
import { countOf } from '../../platform/database/count.ts';
import type { Database, Tables } from '../../platform/database/tables.ts';
import { fromNow, MINUTE, now } from '../../platform/database/values.ts';
import type { Shop } from '../../platform/shop.ts';
import type { CopyRow } from './copy-tables.ts';
import { linksElsewhere } from './queue-copies.ts';

/** The time that is left is judged by the pace of these last minutes. */
const PACE_MINUTES = 5;

// The link is looked for as it is written in the JSON of the part's pictures.
const PARTS_THAT_SHOW_IT = sql`
  from picture_uses join parts on parts.id = picture_uses.part_id
  where picture_uses.link_key = picture_copies.link_key and parts.deleted_at is null
  and replace(parts.images, '"' || replace(replace(link, ${'\\'}, ${'\\\\'}), '"', ${'\\"'}) || '"', '') <> parts.images`;

type FailureRow = CopyRow & { part_id: number; part_name: string; parts: number };

/** A failure drops out when the owner has replaced the picture or deleted its parts. */
function failed(db: Database): SelectQueryBuilder<Tables, 'picture_copies', { id: number }> {
  return db
    .selectFrom('picture_copies')
    .select('id')
    .where('status', '=', 'failed')
    .where(sql<SqlBool>`exists (select 1 ${PARTS_THAT_SHOW_IT})`);
}

export function failureRows(db: Database): SelectQueryBuilder<Tables, 'picture_copies', FailureRow> {
  return failed(db)
    .clearSelect()
    .selectAll()
    .select([
      sql<number>`(select min(parts.id) ${PARTS_THAT_SHOW_IT})`.as('part_id'),
      sql<string>`(select parts.name ${PARTS_THAT_SHOW_IT} order by parts.id limit 1)`.as('part_name'),
      sql<number>`(select count(*) ${PARTS_THAT_SHOW_IT})`.as('parts'),
    ]);
}

export function failureView({ id, link, reason, part_id, part_name, parts }: FailureRow): CopyFailure {
  return { _id: String(id), link, reason, part: { _id: String(part_id), name: part_name }, partCount: parts };
}

/** Tries one failure again, or all. Gives their number. */
export async function retryFailures(db: Database, id?: number): Promise<number> {
  const { numUpdatedRows } = await db
    .updateTable('picture_copies')
    .set({ status: 'waiting', attempts: 0, due_at: now(), changed_at: now() })
    .where('id', 'in', id === undefined ? failed(db) : failed(db).where('id', '=', id))
    .executeTakeFirstOrThrow();
  return Number(numUpdatedRows);
}

async function countElsewhere(shop: Pick<Shop, 'db' | 'config'>): Promise<number> {
  const links = new Set<string>();
  for await (const uses of linksElsewhere(shop)) for (const { link } of uses) links.add(link);
  return links.size;
}

export async function copyProgress(shop: Pick<Shop, 'db' | 'config'>): Promise<CopyProgress> {
  const copies = shop.db.selectFrom('picture_copies').whereRef('link', '!=', 'copy');
  const open = await copies
    .select(({ fn }) => [
      fn.countAll<number>().as('count'),
      fn.countAll<number>().filterWhere('status', '=', 'waiting').as('waiting'),
      fn.min<string | null>('changed_at').as('since'),
    ])
    .where('status', 'in', ['waiting', 'fetched'])
    .executeTakeFirstOrThrow();
  const since = open.since ?? now();
  const doneSince = (time: string): Promise<number> =>
    countOf(copies.where('status', '!=', 'waiting').where('changed_at', '>=', time));

  const paceStart = [since, fromNow(-PACE_MINUTES * MINUTE)].sort()[1] as string;
  const lately = open.waiting && (await doneSince(paceStart));
  const seconds = (Date.now() - Date.parse(paceStart)) / 1000;
  return {
    running: open.count > 0,
    waiting: open.waiting,
    done: open.count && (await doneSince(since)),
    secondsLeft: lately ? Math.round((open.waiting * seconds) / lately) : null,
    copied: await countOf(copies.where('status', 'in', ['fetched', 'copied'])),
    failed: await countOf(failed(shop.db)),
    elsewhere: open.count > 0 ? null : await countElsewhere(shop),
  };
}
