import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { resumeImports } from '../../src/office/imports/run-import.ts';
import { command, spawnCommand } from '../support/command.ts';
import { advanceClock, testShop } from '../support/shop.ts';
import { catalogue, manyParts, preview } from './support.ts';

function saved(t, lines) {
  const path = join(t.settings.DATA_DIR, 'list.csv');
  writeFileSync(path, lines.join('\n'));
  return path;
}

const ROWS = Array.from({ length: 2000 }, (_, n) => `P-${n},Gasket ${n},2,4.50`);
const LIST = ['SKU,Name,Price A,Price B', ...ROWS, 'BAD,Gasket,2,soon'];
const FLAGS = ['--map', 'price=Price B', '--map', 'sku=SKU', '--stock', '3'];

test('import asks, and once answered previews as whole JSON', async () => {
  const t = await testShop();
  const file = saved(t, LIST);

  const asked = await command(['import', file, '--json'], t.settings);
  expect(asked).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/several price columns.*--map price=COLUMN/),
  });
  expect(JSON.parse(asked.stdout).problems).toHaveLength(1);

  const previewed = await command(['import', file, ...FLAGS, '--json'], t.settings);
  const { parts, problems, unusedColumns } = JSON.parse(previewed.stdout);
  expect([previewed.code, parts.length, unusedColumns]).toEqual([0, 2001, ['Price A']]);
  expect(parts[0]).toEqual({ row: 2, name: 'Gasket 0', sku: 'P-0', price: 4.5, stock: 3, action: 'create' });
  expect(problems).toEqual([{ row: 2002, column: 'Price B', message: '"soon" is not a number.' }]);
  expect(await catalogue(t)).toEqual([]);
});

test('import names a guessed encoding, and has flags for tax and for leaving a column out', async () => {
  const t = await testShop();
  const file = join(t.settings.DATA_DIR, 'list.csv');
  writeFileSync(file, 'SKU;Name;Price;Qty\nA;Ölfilter für Zündung;10;25', 'latin1');
  const flags = [
    '--prices',
    'without-tax',
    '--tax-rate',
    '7.7',
    '--ignore',
    'Qty',
    '--stock',
    '2',
    '--overwrite',
    '--json',
  ];
  const { parts, problems } = JSON.parse((await command(['import', file, ...flags], t.settings)).stdout);
  expect(parts).toMatchObject([{ name: 'Ölfilter für Zündung', price: 10.77, stock: 2 }]);
  expect(problems.map(({ message }) => message)).toEqual([
    expect.stringMatching(/Windows-1252.*Ölfilter für Zündung.*--encoding.*windows-1250/),
    expect.stringMatching(/7.7% is added/),
  ]);
});

test('import applies, and export writes the parts back', async () => {
  const t = await testShop();
  expect((await command(['import', saved(t, LIST), ...FLAGS, '--apply'], t.settings)).stdout).toContain(
    '2000 new, 0 changed, 0 unchanged, 1 refused. Applied.',
  );
  const exported = join(t.settings.DATA_DIR, 'out.xlsx');
  expect((await command(['export', exported], t.settings)).code).toBe(0);
  expect((await preview(t, readFileSync(exported))).actions).toEqual(Array(2000).fill('unchanged'));
});

test('import has flags for updates and for moving in, and says what it leaves out', async () => {
  const t = await testShop();
  await t.addPart({ sku: 'A' });
  const file = saved(t, [
    'sku,store_view_code,name,price,qty,weight,url_key,base_image,meta_title',
    'A,,Renamed,5,1,2,cable,/a.jpg,Buy',
    'B,,Hose,5,1,2,hose,/b.jpg,',
  ]);
  const flags =
    '--update-only --update-fields weight,images --weight-unit oz --old-shop localhost --copy-pictures';
  const { stdout } = await command(['import', file, ...flags.split(' '), '--apply'], t.settings);
  expect(stdout).toMatch(
    /Not used: meta_title.*lead here: 1.*load from localhost: 1.*1 changed.*, 1 left out. Applied/s,
  );
  const link = 'https://localhost/media/catalog/product/a.jpg';
  expect(await catalogue(t)).toMatchObject([{ name: 'Clutch Cable', price: 1999, weight: 57, img: link }]);
  expect(await t.db.selectFrom('picture_copies').select('link').execute()).toEqual([{ link }]);
});

test('a killed import leaves only whole parts, and the shop finishes it', async () => {
  const t = await testShop();
  const child = spawnCommand(['import', saved(t, manyParts(12_000)), '--apply'], t.settings);
  const exited = once(child, 'exit');
  const applied = async () =>
    (await t.db.selectFrom('imports').select('next_batch').executeTakeFirst())?.next_batch ?? 0;
  await expect.poll(applied, { interval: 5, timeout: 100_000 }).toBeGreaterThan(0);
  child.kill('SIGKILL');
  await exited;

  const isWhole = ({ onHand, numbers }) => onHand === 7 && numbers.length === 1;
  const some = await catalogue(t);
  expect(some.length).toBeLessThan(12_000);
  expect(some.every(isWhole)).toBe(true);

  advanceClock(60_000);
  await resumeImports(t.shop, new AbortController().signal);
  const all = await catalogue(t);
  expect([all.length, all.every(isWhole)]).toEqual([12_000, true]);
});
