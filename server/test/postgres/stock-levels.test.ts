import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { searchParts } from '../../src/catalogue/search/search-parts.ts';
import { setOnHandOfMany } from '../../src/catalogue/stock/many-shelves.ts';
import { connect, using } from '../../src/platform/database/connect.ts';
import { testShop } from '../support/shop.ts';

test('a stocktake that commits after a later change of stock still reaches the counts', async () => {
  const t = await testShop();
  const [slow, quick] = [Number(await t.addPart()), Number(await t.addPart())];
  const inStock = async (db) => (await (await searchParts(db, { range: [0, 9] }, false)).facets()).inStock;
  const empty = (trx, id) => setOnHandOfMany(trx, new Map([[id, 0]]), { reason: 'import', actorId: null });
  expect(await inStock(t.db)).toBe(2);
  await using(connect(t.shop.config, t.shop.log), async (startedMeanwhile) => {
    const counts = () => Promise.all([t.db, startedMeanwhile].map(inStock));
    await t.db.transaction().execute(async (first) => {
      await empty(first, slow);
      // This takes the ids that the largest stocktake's other parts would.
      await sql`select nextval(pg_get_serial_sequence('stock_movements', 'id'))
        from generate_series(2, ${sql.lit(LIMITS.stocktakeParts)})`.execute(first);
      await t.db.transaction().execute((second) => empty(second, quick));
      expect(await counts()).toEqual([1, 1]);
    });
    expect(await counts()).toEqual([0, 0]);
  });
});
