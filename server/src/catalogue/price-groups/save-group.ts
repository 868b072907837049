import type {
  NewPriceGroup,
  PriceGroupChanges,
} from '@motorcycle-parts/shared/catalogue/price-groups/price-group-schemas';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { formatCount } from '@motorcycle-parts/shared/platform/locale/locale';
import { fold } from '@motorcycle-parts/shared/platform/text/fold';
import { describeDifferences } from '../../people/changes/differences.ts';
import { logChange } from '../../people/changes/log-change.ts';
import { insertAndRead } from '../../platform/database/prepared.ts';
import type { Database, Transaction } from '../../platform/database/tables.ts';
import { revisionAfter, rowId } from '../../platform/database/values.ts';
import { conflict, invalid, notFound } from '../../platform/http/refusal.ts';
import { exactMinor, shopCurrency } from '../../platform/money/currency.ts';
import { withCatalogue } from '../parts/locks.ts';
import type { PriceGroupRow } from '../prices/group-tables.ts';
import type { PriceRule } from '../prices/price-list.ts';
import { exceptionsOf, shownPercent, storedPercent } from '../prices/price-list.ts';
import { countCustomers, groupViews, readRuleNames } from './group-view.ts';

type Exceptions = NonNullable<PriceGroupChanges['exceptions']>;

export async function readGroup(db: Database, id: string): Promise<PriceGroupRow> {
  const row = await db.selectFrom('price_groups').selectAll().where('id', '=', rowId(id)).executeTakeFirst();
  if (!row) throw notFound('price group');
  return row;
}

/** Two exceptions with the same subject could not both hold. */
function subjectOf({ partId, brand = '', categoryId }: PriceRule): string {
  return [partId, categoryId, fold(brand)].join();
}

export function rulesOf(exceptions: Exceptions, currency: string): PriceRule[] {
  return exceptions.map(({ partId, brand, categoryId, percent, price }) => ({
    ...(partId && { partId: rowId(partId) }),
    ...(brand && { brand }),
    ...(categoryId && { categoryId: rowId(categoryId) }),
    ...(price ? { price: exactMinor('price', price, currency) } : { percent: storedPercent(percent ?? 0) }),
  }));
}

/** An exception that the group already has may stay although its part or category was deleted. */
async function checkedRules(
  trx: Transaction,
  exceptions: Exceptions,
  before: PriceRule[],
): Promise<PriceRule[]> {
  const rules = rulesOf(exceptions, await shopCurrency(trx));
  const nameOf = await readRuleNames(trx, rules);
  const [known, seen] = [new Set(before.map(subjectOf)), new Set<string>()];
  for (const [index, rule] of rules.entries()) {
    const [subject, name] = [subjectOf(rule), nameOf(rule)];
    if (!name && !known.has(subject))
      throw invalid(`Exception ${index + 1} names no part or category of this shop.`);
    if (seen.has(subject))
      throw invalid(`${name || 'A deleted part or category'} has two exceptions. Remove one.`);
    seen.add(subject);
  }
  return rules;
}

/** The caller holds the catalogue's lock, which keeps the currency, the categories and the other groups as they are. */
async function columnsOf(
  trx: Transaction,
  { name, percent, exceptions }: NewPriceGroup,
  before?: PriceGroupRow,
): Promise<Omit<PriceGroupRow, 'id'>> {
  const others = await trx
    .selectFrom('price_groups')
    .select('name')
    .where('id', '!=', before?.id ?? 0)
    .execute();
  const twin = others.find((other) => fold(other.name) === fold(name));
  if (twin) throw conflict('price_group_exists', `There is already a price group “${twin.name}”.`);
  if (others.length >= LIMITS.priceGroups)
    throw conflict('too_many_price_groups', `A shop may have at most ${LIMITS.priceGroups} price groups.`);
  const earlier = before ? exceptionsOf(before) : [];
  return {
    name,
    percent: storedPercent(percent),
    exceptions: JSON.stringify(exceptions ? await checkedRules(trx, exceptions, earlier) : earlier),
    revision: revisionAfter(before?.revision ?? 0),
  };
}

async function logGroup(
  trx: Transaction,
  actorId: number,
  after: PriceGroupRow,
  before?: PriceGroupRow,
): Promise<void> {
  const [is = {}, was = {}] = (await groupViews(trx, before ? [after, before] : [after])).map((group) => ({
    ...(before && { name: group.name }),
    percentOff: group.percent,
    exceptions: group.exceptions.map(({ name, percent, price }) => ({ name, percentOff: percent, price })),
  }));
  const subject = `${before ? 'Price group' : 'New price group'} ${after.name}`;
  await logChange(trx, actorId, { kind: 'prices', subject, summary: describeDifferences(was, is) });
}

export function addGroup(db: Database, group: NewPriceGroup, actorId: number): Promise<number> {
  return withCatalogue(db, async (trx) => {
    const added = await insertAndRead(trx, 'price_groups', await columnsOf(trx, group));
    await logGroup(trx, actorId, added);
    return added.id;
  });
}

/** Orders keep the prices that they were placed at. */
export function changeGroup(
  db: Database,
  id: string,
  changes: PriceGroupChanges,
  actorId: number,
): Promise<void> {
  return withCatalogue(db, async (trx) => {
    const before = await readGroup(trx, id);
    const { name = before.name, percent = shownPercent(before.percent), exceptions } = changes;
    const columns = await columnsOf(trx, { name, percent, exceptions }, before);
    await trx.updateTable('price_groups').set(columns).where('id', '=', before.id).execute();
    await logGroup(trx, actorId, { ...before, ...columns }, before);
  });
}

export function deleteGroup(db: Database, id: string, actorId: number): Promise<void> {
  return withCatalogue(db, async (trx) => {
    // This waits for a customer who is being put into the group, so that the count includes her.
    await trx.selectFrom('price_groups').select('id').where('id', '=', rowId(id)).forUpdate().execute();
    const group = await readGroup(trx, id);
    const customers = (await countCustomers(trx)).get(group.id);
    if (customers) {
      const who =
        customers === 1 ? 'one customer. Move her' : `${formatCount(customers)} customers. Move them`;
      throw conflict('price_group_in_use', `“${group.name}” has ${who} to another group first.`);
    }
    await trx.deleteFrom('price_groups').where('id', '=', group.id).execute();
    await logChange(trx, actorId, {
      kind: 'prices',
      subject: `Price group ${group.name}`,
      summary: 'Deleted',
    });
  });
}
