import { expect, test } from 'vitest';
import { applyImport, beginApplying } from '../../src/office/imports/apply-import.ts';
import { testShop } from '../support/shop.ts';
import { apply, catalogue, preview, stored } from './support.ts';

const HEADER = 'SKU,Name,Price,Stock,Make,Model,Years';
const fitmentOf = ({ fitment }) =>
  fitment.map(({ model, yearFrom, yearTo }) => `${model} ${yearFrom}-${yearTo}`);

test('each of the many rows of a part keeps its own bike, problem and cells', async () => {
  const t = await testShop();
  const pad = (bike) => `A,Pad,5,1,Honda,${bike}`;
  const cap = (bike) => `B,Cap,n/a,1,Honda,${bike}`;
  const { actions, problems, rows } = await apply(t, [
    HEADER,
    ...[
      'CB500,2001',
      'CB500,2002',
      'XR600,1990',
      'CB 500,2001',
      'NC750,soon',
      'CB500,2003',
      'CB500,2004',
    ].map(pad),
    ...['CB500,2001', 'XR600,1990', 'NC750,2015'].map(cap),
  ]);
  expect(actions).toEqual([
    ...['create', 'update', 'update', 'unchanged', 'refuse', 'update', 'update'],
    ...['refuse', 'refuse', 'refuse'],
  ]);
  expect(problems[0]).toMatch(/^2 SKU: Rows 2, 3, 4, 5, 6 and 2 more share the SKU "A"/);
  expect(problems.at(-1)).toMatch(/^11 Price: "n\/a" is not a number/);
  expect(rows[2].changes).toEqual([{ field: 'Fits', from: '', to: 'Honda XR600, 1990' }]);
  expect(rows.at(-1).refused.cells).toEqual(['B', 'Cap', 'n/a', '1', 'Honda', 'NC750', '2015']);
  expect((await catalogue(t)).map(fitmentOf)).toEqual([['CB500 2001-2004', 'XR600 1990-1990']]);

  const more = [HEADER, ...['A1,2001', 'A2,2001', 'A3,2001'].map(pad)];
  expect((await preview(t, more, { updateFields: ['price'] })).actions).toEqual(Array(3).fill('unchanged'));
  expect((await preview(t, [...more, 'A,Pad,6,1,Honda,A4,2001'])).actions).toEqual(Array(4).fill('refuse'));
  const unknown = more.map((line) => line.replace('A,Pad', 'C,Lid'));
  expect(await preview(t, unknown, { updateOnly: true })).toMatchObject({ leftOut: 3 });
});

test('a preview that an earlier release stored as one list of rows is applied', async () => {
  const t = await testShop();
  const { id, rows } = await stored(t, [HEADER, 'A,Pad,5,1,Honda,CB500,2001', 'A,Pad,5,1,Honda,XR600,1990']);
  await t.db
    .updateTable('import_batches')
    .set({ planned: JSON.stringify(rows) })
    .execute();
  await applyImport(t.db, await beginApplying(t.db, id, null));
  expect((await catalogue(t)).map(fitmentOf)).toEqual([['CB500 2001-2001', 'XR600 1990-1990']]);
});
