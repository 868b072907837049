import { expect, test } from 'vitest';
import { readParts } from '../../src/catalogue/parts/read-parts.ts';
import { categoryTree } from '../../src/catalogue/search/category-tree.ts';
import { migrate } from '../../src/platform/database/migrate.ts';
import { emptyPlace, inDatabase } from '../support/places.ts';

test('the categories in use become the top ones, and a picture becomes the first', async () => {
  const place = await emptyPlace();
  const engine = place.DATABASE_URL ? 'postgres' : 'sqlite';
  const img = 'https://pictures.example/a"b\\é.jpg';
  await inDatabase(place, async (db) => {
    await migrate(db, engine, '010-selling');
    const rows = ['oil & care', 'Oil & Care', 'Oil & Care', 'Oil > Care', '?', '', 'Gone'].map(
      (category, index) => ({
        ...{ slug: `part-${index}`, name: 'Part', name_key: 'part', description: '', sku: '', brand: '' },
        ...{ price: 1, minqty: 0, hidden: 0, sample: 0, created_at: '2026-01-01T00:00:00.000Z' },
        category,
        img: index === 0 ? img : '',
        deleted_at: category === 'Gone' ? '2026-01-02T00:00:00.000Z' : null,
      }),
    );
    await db.insertInto('parts').values(rows).execute();
    await migrate(db, engine);

    expect(await categoryTree(db)).toMatchObject([
      { name: '?', address: '/categories/category' },
      { name: 'Oil & Care', address: '/categories/oil-care', count: 3, picture: img },
      { name: 'Oil > Care', address: '/categories/oil-care-2', children: [] },
    ]);
    expect(await readParts(db, [1, 6])).toMatchObject([
      { category: 'oil & care', categoryPath: ['oil & care'], images: [{ url: img, alt: '' }] },
      { category: '', categoryPath: [], images: [] },
    ]);
  });
});
