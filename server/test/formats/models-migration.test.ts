import { expect, test } from 'vitest';
import { ridersByModel } from '../../src/catalogue/models/count-riders.ts';
import { insertUser } from '../../src/people/users/users.ts';
import { migrate } from '../../src/platform/database/migrate.ts';
import { emptyPlace, inDatabase } from '../support/places.ts';

test('the bikes that garages already hold are counted by their model', async () => {
  const place = await emptyPlace();
  const engine = place.DATABASE_URL ? 'postgres' : 'sqlite';
  await inDatabase(place, async (db) => {
    await migrate(db, engine, '032-quotes');
    for (const [number, model] of ['CBR600RR', 'cbr 600 rr'].entries()) {
      const rider = { name: 'Test Rider', email: `rider${number}@example.com`, password_hash: null };
      const { id } = await insertUser(db, { ...rider, role: 'customer' });
      await db
        .insertInto('garage_bikes')
        .values({ user_id: id, position: 0, make: 'Honda', model })
        .execute();
    }
    await migrate(db, engine);
    expect(await ridersByModel(db)).toMatchObject([{ key: 'honda/cbr600rr', riders: 2 }]);
  });
});
