import { utils, write } from '@e965/xlsx';
import { checkQuantities } from '@motorcycle-parts/shared/selling/order-pad/check-quantities';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { writeParts } from '../../src/catalogue/parts/write-parts.ts';
import { ok, openTestShop } from '../support/shop.ts';
import { workshop } from '../support/trade.ts';
import { fileForm } from '../support/uploads.ts';

let t;
const ids = {};

beforeAll(async () => {
  t = await openTestShop({ RATE_LIMIT: 'on' });
  await ok(t.admin.put('/settings', { quantityLimits: 'inclusive' }));
  const add = async (name, fields) => {
    ids[name] = await t.addPart({ name, maxqty: 500, ...fields });
  };
  await add('Oil Filter', {
    sku: 'HF204',
    brand: 'Hiflo',
    barcode: '824225110043',
    numbers: ['15410-MFJ-D01'],
  });
  await add('Plug', { sku: 'CR9E', barcode: '4006381333931' });
  await add('Hose', { sku: 'HF' });
  await add('Nut', { sku: '90210' });
  await add('Washer', { sku: '2' });
  await add('Reflector', { sku: 'R100' });
  await add('Genuine Pads', { sku: '06455-MEL-D22' });
  await add('Pattern Pads', { sku: 'FA390', numbers: ['06455-MEL-D22'] });
  await add('New Seal', { sku: 'SEAL-C', numbers: ['91255-A'] });
  await add('Hidden Seal', { sku: 'SEAL-B', hidden: true, supersededBy: ids['New Seal'] });
  await add('Old Seal', { sku: 'SEAL-A', numbers: ['91255-A'], supersededBy: ids['Hidden Seal'] });
  await add('Secret', { sku: 'SECRET-1', barcode: '5012345678900', numbers: ['CR9E'], hidden: true });
  await add('Gone', { sku: 'GONE-1' });
  await ok(t.admin.delete(`/parts/${ids.Gone}`));
  await add('Spoke', { sku: 'SPOKE-1', minqty: 4, maxqty: 10 });
  await add('Sold Out', { sku: 'OUT-1', maxqty: 0 });
  await add('Special', { sku: 'LATER-1', maxqty: 0, backorder: true });
});
afterAll(() => t.close());

const resolve = (text, more) => ok(t.visitor.post('/basket/resolve', { text, ...more }));
const named = ({ quantity, part }) => `${quantity} ${part.name}`;

/** Each line as its quantity and part, its choices, or its problem. */
async function read(text) {
  return (await resolve(text)).lines.map((line) => {
    expect(line.partId).toBe(line.part?._id ?? null);
    if (line.problem?.code === 'ambiguous') return line.choices.map(named).sort().join(' or ');
    return line.problem?.code ?? named(line);
  });
}

test.each([
  ['1 Oil Filter', ['HF204', 'hf-204', '15410 MFJ D01', '15410mfjd01', '- HF204', '3. HF204', 'Hiflo HF204']],
  [
    '1 Oil Filter',
    ['824225110043', '0824225110043', '00824225110043', '8 24225 11004 3', 'ＨＦ２０４\u200b'],
  ],
  [
    '3 Oil Filter',
    ['15410-MFJ-D01 3', '15410 MFJ D01 3', '3 15410 MFJ D01', '3 x HF204', '3X HF204', '3xHF204'],
  ],
  [
    '3 Oil Filter',
    ['HF204 x3', 'HF204 X 3', 'HF204x3', '3× HF204', 'HF204*3', 'HF204 3 pcs', 'HF204 qty: 3'],
  ],
  ['3 Oil Filter', ['HF204,3', '3; HF204', '"HF204","3"', 'HF204 - 3', 'HF204 (3)', 'HF204\u00a03']],
  [
    '3 Oil Filter',
    ['• 3 x HF204 oil filters', 'HF204 3 oil filter', 'HF204 x3 for the red bike', '2) HF204 3'],
  ],
  ['3 Oil Filter', ['HF204\t3', '3\tHF204', '\tHF204\tFilter, oil\t3\t9.99', 'HF204;Any words;3']],
  ['3 Oil Filter', ['HF204\t3 sets', 'HF204\t3 pair', 'HF204 3 kits', '3 sets HF204']],
  ['3 Oil Filter', ['HF204,3,12.50', 'HF204,3,125.00', '3,HF204,12.00', 'HF204;3;12,50', 'HF204\t3\t12.00']],
  [
    '3 Oil Filter',
    [
      '3 x HF204 for the red bike',
      '3x HF204 (urgent)',
      '3 x Hiflo HF204, for bay 2',
      'HF204 x3 (was 15410-MFJ-D01)',
    ],
  ],
  [
    '1 Oil Filter',
    ['HF204\tOil filter', 'HF204\tFits CBR 600\t£12.00', 'SKU\tPrice\nHF204\t12', 'SKU\tTotal\nHF204\t12.50'],
  ],
  [
    '1 Oil Filter or 12 Oil Filter',
    ['HF204\tOil filter\t12.00', 'HF204;12,00', 'HF204 12.00', 'HF204\t12 boxes', 'HF204\tOil filter x12'],
  ],
  [
    'several_parts',
    [
      'HF204 x2 and CR9E x3',
      'HF204 x2, CR9E x3',
      '2 x HF204 plus 06455 MEL D22',
      'HF204 x2 (also seal-c)',
      'HF204 x2 and 3xCR9E',
      'HF204 x2 and XYZ-1 x3',
      'HF204\t2\tand CR9E x3',
    ],
  ],
  ['not_found', ['2 x HF204 RC', '2x HF204 (RC)', '2 x HF204 racing', '2 x HF204 RC for the red bike']],
  ['no_quantity', ['HF204\ttwo', 'HF204\tOil filter\t12.50', 'HF204,1,000', 'HF204,1,000,000']],
  ['2 Nut', ['90210 x2', '2x 90210']],
  ['1 Oil Filter or 204 Hose', ['HF 204']],
  ['2 Nut or 90210 Washer', ['90210 2', '2 90210', '90210\t2']],
  ['4 Genuine Pads or 4 Pattern Pads', ['06455-MEL-D22 4']],
  ['4 Pattern Pads', ['FA390\t06455-MEL-D22\t4']],
  [
    'not_found',
    ['HF20', 'HF2040', 'HF205 2', 'HF204 RC', '15410-MFJ', '2 XR100', 'Oil Filter', 'HF204, CR9E'],
  ],
  ['not_found', ['99999 2', '99999\t2', 'XYZ\t2', '90210 003', '8.24225E+11', 'a\0b']],
  ['not_found', ['SECRET-1', '5012345678900', 'GONE-1']],
  [
    'no_quantity',
    ['HF204 0', 'HF204 -3', 'HF204 1.5', 'HF204 1,000', 'HF204\t1.5', 'HF204\t1 200', 'HF204 x99999999'],
  ],
  ['not_available', ['HF204 501', 'OUT-1']],
  ['quantity_too_low', ['SPOKE-1 3']],
  ['900 Special', ['LATER-1 900']],
])('reads as %s: %j', async (expected, texts) => {
  for (const text of texts) expect(await read(text), text).toEqual([expected]);
});

test.each([
  'HF204 3\r\n\r\n---\r\n4006381333931 x4\r\n',
  'Order for Monday\nEngine:\n* HF204 3\n* CR9E 4',
  'Part number  Qty\nHF204 3\nCR9E 4',
  'HF204\t3\n4\tCR9E',
  'Sample Workshop\t\t\nWeek 2\t\t\n\t\t\nQty\tDescription\tPart no.\n3\tR100\tHF204\n4\tPlug\tCR9E\nTotal\t7\n',
  'Pos;Artikelnummer;Preis;Menge\n1;HF204;10;3\n2;CR9E;5;4',
  'SKU,Name,Quantity\nHF204,"Filter, oil",3\nCR9E,Plug,4',
  'HF204\t10.00\t3\nCR9E\t5.00\t4',
])('reads the table or list %j', async (text) => {
  expect(await read(text)).toEqual(['3 Oil Filter', '4 Plug']);
});

test('the other rows of a table settle its columns, and what they do not settle is asked', async () => {
  expect(await read('90210\t2\nHF204\t3\nCR9E\t4')).toEqual(['2 Nut', '3 Oil Filter', '4 Plug']);
  expect(await read('1\tHF204\t5\n2\tCR9E\t5\n3\tR100\t7')).toEqual([
    '5 Oil Filter',
    '5 Plug',
    '7 Reflector',
  ]);
  expect(await read('HF204\t3\t6')).toEqual(['3 Oil Filter or 6 Oil Filter']);
  expect(await read('SKU\tQty\nHF204\t\nCR9E\ttwo\n2\t200')).toEqual([
    'no_quantity',
    'no_quantity',
    '200 Washer',
  ]);
});

test.each([
  ['4 Oil Filter', ['Total qty', 'Restock', 'Qty to restock', 'Amount']],
  ['1 Oil Filter or 4 Oil Filter', ['Total', 'No.', 'In stock']],
])('a 4 reads as %s under %j', async (expected, names) => {
  for (const name of names) expect(await read(`Part no\t${name}\nHF204\t4`), name).toEqual([expected]);
});

test('a header settles whether figures are positions, prices or quantities', async () => {
  const counted = '1\tHF204\n2\tCR9E\n3\tR100';
  expect(await read(`No.\tSKU\n${counted}`)).toEqual(['1 Oil Filter', '1 Plug', '1 Reflector']);
  expect(await read(`Qty\tSKU\n${counted}`)).toEqual(['1 Oil Filter', '2 Plug', '3 Reflector']);
  expect(await read(counted)).toEqual(['1 Oil Filter', '1 Plug or 2 Plug', '1 Reflector or 3 Reflector']);
  expect(await read('SKU\tQty\tTotal\nHF204\t3.00\t36')).toEqual(['3 Oil Filter']);
  expect((await resolve('HF204\t12.00')).lines[0].problem.message).toMatch(/which figure.*quantity/);
});

test('a line keeps its text and row, and only headings are passed over', async () => {
  expect(await resolve('SKU\tQty\n\nXYZ-1\t2\n HF204\t3')).toMatchObject({
    headings: ['SKU Qty'],
    lines: [
      { row: 3, text: 'XYZ-1\t2', number: 'XYZ-1', quantity: 2, partId: null },
      { row: 4, text: 'HF204\t3', partId: ids['Oil Filter'], problem: null, part: { yourPrice: 19.99 } },
    ],
  });
  expect(await read('NOSUCHPART\nbrake lever\nHF204')).toEqual(['not_found', 'not_found', '1 Oil Filter']);
  expect(await resolve(' \n')).toEqual({ lines: [], headings: [], more: 0 });
});

test('a workshop gets its own price, and nobody else does', async () => {
  const { insertedId: priceGroupId } = await ok(
    t.admin.post('/price-groups', { name: 'Trade', percent: 50 }),
  );
  const priceFor = async (caller) =>
    (await ok(caller.post('/basket/resolve', { text: 'HF204' }))).lines[0].part.yourPrice;
  expect(await priceFor(await workshop(t, { priceGroupId }))).toBeCloseTo(10, 1);
  expect([await priceFor(t.customer), await priceFor(t.visitor)]).toEqual([19.99, 19.99]);
});

test('a superseded number gives the newest part and says so, without showing a hidden one', async () => {
  const answer = await ok(t.admin.post('/basket/resolve', { text: 'seal a 3\nSEAL-B\n91255-A\nSECRET-1' }));
  expect(answer.lines).toMatchObject([
    { partId: ids['New Seal'], quantity: 3, replaces: 'seal a', problem: null },
    { partId: ids['New Seal'], replaces: 'SEAL-B', choices: [] },
    { partId: ids['New Seal'], replaces: null },
    { partId: null },
  ]);
  expect(answer.lines[0].choices.map(named)).toEqual(['3 New Seal', '3 Old Seal']);
  expect(JSON.stringify(answer)).not.toMatch(/Hidden Seal|Secret/);
});

test("a part's limits hold for the sum of its lines and the basket, and so does the number of parts", async () => {
  expect(await read('SPOKE-1 3\nSPOKE-1 6\nSPOKE-1 3')).toEqual(['3 Spoke', '6 Spoke', 'not_available']);
  const { lines } = await resolve('SPOKE-1 3\nHF204');
  const others = Array.from({ length: 99 }, (_, index) => ({ partId: `other ${index}`, quantity: 1 }));
  expect(checkQuantities(lines, [...others, { partId: ids.Spoke, quantity: 8 }])).toMatchObject([
    { problem: { code: 'not_available' }, nearest: 2, held: 8 },
    { problem: { code: 'basket_full' } },
  ]);
});

test('100 lines resolve, more get a message, and a number of very many parts offers some', async () => {
  const skus = Array.from({ length: 101 }, (_, index) => `BULK-${index}-Z`);
  const parts = skus.map((sku) => ({ name: sku, sku, price: 100, backorder: true, numbers: ['COMMON-1'] }));
  await t.db.transaction().execute((trx) => writeParts(trx, parts));
  const text = `SKU\tQty\n${skus.map((sku) => `${sku}\t3`).join('\n')}`;

  const refused = await t.visitor.post('/basket/resolve', { text });
  expect([refused.status, refused.body.message]).toEqual([
    400,
    expect.stringMatching(/101 lines.*at most 100/),
  ]);
  expect(await resolve(text, { partial: true })).toMatchObject({ more: 1, lines: { length: 100 } });
  expect(await read(skus.slice(1).join('\n'))).toEqual(skus.slice(1).map((sku) => `1 ${sku}`));
  expect((await t.visitor.post('/basket/resolve', { text: 'HF204\n'.repeat(9000) })).body.message).toMatch(
    /at most 100/,
  );
  expect((await resolve('COMMON-1')).lines).toMatchObject([{ partId: null, choices: { length: 20 } }]);
});

test('a workbook becomes text, and too large a file or the 31st of an hour is refused', async () => {
  const rows = [['Order'], [], ['Barcode', 'Qty'], [4006381333931, 4], ['HF204']];
  const bytes = write(utils.book_new(utils.aoa_to_sheet(rows)), { type: 'buffer', bookType: 'xlsx' });
  const send = (file) => t.visitor.post('/basket/file', fileForm(file, { field: 'file' }));
  expect(await read((await ok(send(bytes))).text)).toEqual(['4 Plug', 'no_quantity']);
  expect((await send(Buffer.alloc(1024 * 1024 + 1))).status).toBe(413);
  for (let sent = 2; sent < 30; sent++)
    expect((await t.visitor.post('/basket/file', {})).status).toBeLessThan(429);
  expect((await send(bytes)).status).toBe(429);
});
