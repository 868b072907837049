import { insertRows, isAmong } from '../../platform/database/bulk.ts';
import type { Transaction } from '../../platform/database/tables.ts';
import type { PartRow } from './part-tables.ts';
import { slugChoices, slugOf } from './slug.ts';

interface Named {
  name: string;
  before: PartRow | undefined;
}

async function ownersOf(trx: Transaction, slugs: string[]): Promise<Map<string, number>> {
  const old = trx
    .selectFrom('old_slugs')
    .select(['slug', 'part_id as id'])
    .where(isAmong(trx, 'slug', slugs));
  const rows = await trx
    .selectFrom('parts')
    .select(['slug', 'id'])
    .where(isAmong(trx, 'slug', slugs))
    .unionAll(old)
    .execute();
  return new Map(rows.map(({ slug, id }) => [slug, id]));
}

/** Each part's slug. A renamed part's old one stays its own, so that old links never lead to another part. */
export async function claimSlugs(trx: Transaction, parts: Named[]): Promise<string[]> {
  const claims = parts.map(({ name, before }) => ({
    before,
    choices: slugChoices(name),
    slug: before && slugOf(before.name) === slugOf(name) ? before.slug : '',
  }));
  const claimed = new Set<string>();
  for (let open = claims.filter(({ slug }) => !slug); open.length; open = open.filter(({ slug }) => !slug)) {
    const wanted = open.map(({ choices }) => choices.next().value);
    const owners = await ownersOf(trx, wanted);
    open.forEach((claim, index) => {
      const slug = wanted[index] ?? '';
      if (claimed.has(slug) || (owners.has(slug) && owners.get(slug) !== claim.before?.id)) return;
      claimed.add(slug);
      claim.slug = slug;
    });
  }

  const left = claims.flatMap(({ before, slug }) =>
    before && before.slug !== slug ? { slug: before.slug, part_id: before.id } : [],
  );
  if (left.length > 0) {
    await trx
      .deleteFrom('old_slugs')
      .where(isAmong(trx, 'slug', [...claimed]))
      .execute();
    await insertRows(trx, 'old_slugs', left);
  }
  return claims.map(({ slug }) => slug);
}
