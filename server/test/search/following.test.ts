import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { partCounts } from '../../src/catalogue/models/count-parts.ts';
import { inStock, visibleParts } from '../../src/catalogue/parts/find-parts.ts';
import { nextRevision } from '../../src/catalogue/parts/revision.ts';
import { readSaleTerms } from '../../src/catalogue/parts/sale-terms.ts';
import { writeParts } from '../../src/catalogue/parts/write-parts.ts';
import { priceAt } from '../../src/catalogue/prices/sales.ts';
import { BLOCK_SIZE, FORMAT } from '../../src/catalogue/search/blocks/block.ts';
import { stampOf } from '../../src/catalogue/search/blocks/stamps.ts';
import { storeBlocks, storedStamps } from '../../src/catalogue/search/blocks/stored-blocks.ts';
import { categoryTree } from '../../src/catalogue/search/category-tree.ts';
import { completeIndex, currentIndex } from '../../src/catalogue/search/current-index.ts';
import { storeIndex } from '../../src/catalogue/search/following/index-jobs.ts';
import { matchingIds, searchParts } from '../../src/catalogue/search/search-parts.ts';
import { setOnHandOfMany } from '../../src/catalogue/stock/many-shelves.ts';
import { connect, using } from '../../src/platform/database/connect.ts';
import { now } from '../../src/platform/database/values.ts';
import { ok, testShop } from '../support/shop.ts';
import { randomCatalogue, skipIdsTo } from './random-catalogue.ts';

const SEED = Number(process.env.MODEL_SEED ?? 1);
const ROUNDS = Number(process.env.MODEL_RUNS ?? 4);

const write = (db, parts) => db.transaction().execute((trx) => writeParts(trx, parts));
/** A connection of its own has an index of its own, as another instance or the next start has. */
const inNewInstance = ({ shop }, work) => using(connect(shop.config, shop.log), work);
const namesFor = async (db, q) =>
  (await searchParts(db, { filter: { q }, range: [0, 9] }, false)).parts.map(({ name }) => name);

async function answers(db, searches) {
  const found = [];
  for (const search of searches) {
    const { facets, subcategories, ...page } = await searchParts(db, search, true);
    found.push({ search, ...page, facets: await facets(), subcategories: await subcategories() });
  }
  const index = await currentIndex(db);
  const models = index.models.all.map((model) => [
    model.term,
    model.visibleRowCount,
    partCounts(index, model),
  ]);
  return JSON.parse(JSON.stringify({ found, models, tree: await categoryTree(db) }));
}

async function expectAsInSql(db) {
  const terms = await readSaleTerms(db);
  const listed = async (sort) =>
    (await searchParts(db, { sort: [sort, 'ASC'], range: [0, 99] }, false)).parts.map(({ _id }) =>
      Number(_id),
    );
  const idsOf = async (query) => (await query.orderBy('id').execute()).map(({ id }) => id);
  const columns = { name: 'name_key', maxqty: 'on_hand - reserved' };
  for (const sort of ['name', 'sku', 'brand', 'category', 'minqty', 'maxqty'])
    expect(await listed(sort), sort).toEqual(
      await idsOf(visibleParts(db).orderBy(sql.raw(columns[sort] ?? sort))),
    );
  const rows = await visibleParts(db).orderBy('id').execute();
  rows.sort((a, b) => priceAt(a, now()) - priceAt(b, now()));
  expect(await listed('price')).toEqual(rows.map(({ id }) => id));
  expect(await matchingIds(db, { inStock: true })).toEqual(
    await idsOf(visibleParts(db).where(inStock(terms))),
  );
}

test('an index that was loaded and has followed edits answers as one that is built afresh', async () => {
  const t = await testShop();
  const random = randomCatalogue(SEED);
  const add = (count) => write(t.db, Array.from({ length: count }, random.part));
  let ids = await add(10);
  await skipIdsTo(t.db, BLOCK_SIZE - 5);
  ids.push(...(await add(15)));
  await storeBlocks(t.db);
  const searches = Array.from({ length: 12 }, random.search);

  for (let round = 0; round < ROUNDS; round++) {
    await answers(t.db, searches);
    for (let edit = 0; edit < 4; edit++) {
      const [id, other] = [random.pick(ids), random.pick(ids)];
      await write(t.db, [{ id, ...random.edit(), ...(other > id && edit === 0 && { supersededBy: other }) }]);
      const shelves = new Map([[other, random.below(5)]]);
      await t.db
        .transaction()
        .execute((trx) => setOnHandOfMany(trx, shelves, { reason: 'import', actorId: null }));
      if (random.below(2)) await currentIndex(t.db);
    }
    const deleted = random.pick(ids);
    await ok(t.admin.delete(`/parts/${deleted}`));
    ids = [...ids.filter((id) => id !== deleted), ...(await add(1))];
    searches[round % searches.length] = random.search();

    const followed = await answers(t.db, searches);
    await expectAsInSql(t.db);
    expect(await inNewInstance(t, (db) => answers(db, searches)), 'from an older copy').toEqual(followed);
    await t.db.deleteFrom('index_blocks').execute();
    expect(await inNewInstance(t, (db) => answers(db, searches)), 'without a copy').toEqual(followed);
  }
});

test('a stored copy is used only as far as it agrees with the parts', async () => {
  const t = await testShop();
  const [first] = await write(t.db, [{ name: 'Amber lens', price: 1 }]);
  await skipIdsTo(t.db, BLOCK_SIZE);
  await write(t.db, [{ name: 'Green lens', price: 1 }]);
  const afterStart = (q) => inNewInstance(t, (db) => namesFor(db, q));
  const setFirst = (columns) => t.db.updateTable('parts').set(columns).where('id', '=', first).execute();

  // Before the index is loaded, the plain list comes from the database.
  const plainList = async () => {
    const { body, headers } = await t.visitor.get('/parts', { range: [1, 5] });
    return { body, range: headers['content-range'] };
  };
  const early = await plainList();
  await currentIndex(t.db);
  expect(early).toEqual(await plainList());
  expect(early.body).toMatchObject([{ name: 'Green lens' }]);

  await write(t.db, [{ id: first, name: 'Clear lens' }]);
  for (const _run of ['sees the change', 'stores it']) await storeIndex(t.shop, new AbortController().signal);
  expect([...(await storedStamps(t.db)).values()].sort()).toEqual(
    (await currentIndex(t.db)).parts.blocks.map(stampOf).sort(),
  );

  // Without a new revision the old words stay, which shows that a start reads the copy.
  await setFirst({ name: 'Smoked lens' });
  expect(await afterStart('clear')).toEqual(['Smoked lens']);
  // The copy is newer than the parts, as after a restore of those alone.
  await setFirst({ revision: 1 });
  expect([await afterStart('clear'), await afterStart('smoked')]).toEqual([[], ['Smoked lens']]);

  const copies = () => t.db.selectFrom('index_blocks').select('data').orderBy('number').execute();
  const [{ data }, ofNext] = await copies();
  for (const wrong of [data.subarray(0, 99), Buffer.from(data).fill(0, 20, 90), ofNext.data]) {
    await t.db.updateTable('index_blocks').set({ data: wrong }).where('number', '=', 0).execute();
    expect(await afterStart('lens')).toEqual(['Smoked lens', 'Green lens']);
    const [repaired] = await copies();
    expect(repaired.data.equals(wrong)).toBe(false);
  }
});

test('a change of price indexes nothing, and an edit passes a change to very many parts', async () => {
  const t = await testShop();
  const ids = await write(t.db, [{ name: 'Lever', price: 1 }]);
  for (let block = 1; block < 9; block++) {
    await skipIdsTo(t.db, block * BLOCK_SIZE);
    ids.push(...(await write(t.db, Array(3).fill({ name: 'Lever', price: 1 }))));
  }
  const index = await currentIndex(t.db);
  const [before] = index.parts.details;
  await write(t.db, [{ id: ids[0], price: 2, name: 'Lever', fitment: [] }]);
  await currentIndex(t.db);
  expect(index.parts.listPrice(ids[0])).toBe(2);
  expect(index.parts.details[0]).toBe(before);

  await t.db.transaction().execute(async (trx) => {
    await trx
      .updateTable('parts')
      .set({ name: 'Pedal', revision: await nextRevision(trx) })
      .execute();
  });
  await write(t.db, [{ id: ids.at(-1), name: 'Zylophone' }]);
  await currentIndex(t.db);
  expect([index.words.count('zylophone'), index.words.count('pedal')]).toEqual([1, 0]);
  await completeIndex(t.db);
  expect([index.words.count('lever'), index.words.count('pedal')]).toEqual([0, ids.length - 1]);
});

test('what a block holds changes only together with its format', async () => {
  const t = await testShop();
  await write(t.db, Array.from({ length: 30 }, randomCatalogue(1).part));
  const [block] = (await currentIndex(t.db)).parts.blocks;
  // The databases write JSON with different spaces, so the digests differ between them.
  const held = JSON.stringify(block, (key, value) => {
    if (key === 'revisions' || key === 'digests') return undefined;
    return ArrayBuffer.isView(value) ? value.join() : value;
  });
  expect([FORMAT, createHash('sha1').update(held).digest('hex')]).toEqual([
    2,
    'ed647896cddef9e5c00418acaee480478f6f492a',
  ]);
});
