import type { ModelName } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import type { Bike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { sql } from 'kysely';
import { countOf } from '../../platform/database/count.ts';
import type { Database } from '../../platform/database/tables.ts';
import { ownersFor } from '../fitment/listed-bikes.ts';

// Diagrams and kits list their bikes alike, so they are counted alike.

const BIKES_OF = { diagrams: 'diagram_bikes', kits: 'kit_bikes' } as const;

interface Listings extends ModelName {
  key: string;
  count: number;
  visible: number;
}

export async function listingsByModel(db: Database, table: keyof typeof BIKES_OF): Promise<Listings[]> {
  const { rows } = await sql<Listings>`
    select coalesce(current_key, model_key) as key,
      min(coalesce(current_make, make)) as make, min(coalesce(current_model, model)) as model,
      count(distinct owner_id) as count, count(distinct case when hidden = 0 then owner_id end) as visible
    from ${sql.table(BIKES_OF[table])}
    join ${sql.table(table)} as owners on owners.id = owner_id
    left join model_merges on from_key = model_key
    group by 1`.execute(db);
  return rows;
}

export async function listingsFor(
  db: Database,
  bike: Bike,
  withHidden: boolean,
): Promise<Record<keyof typeof BIKES_OF, number>> {
  const count = (table: keyof typeof BIKES_OF): Promise<number> =>
    countOf(
      db
        .selectFrom(table)
        .where('id', 'in', ownersFor(db, BIKES_OF[table], bike))
        .$if(!withHidden, (rows) => rows.where('hidden', '=', 0)),
    );
  return { diagrams: await count('diagrams'), kits: await count('kits') };
}
