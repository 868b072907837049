import { deflateRawSync } from 'node:zlib';
import { utils } from '@e965/xlsx';
import { zipSync } from 'fflate';
import sharp from 'sharp';
import { afterAll, expect, test } from 'vitest';
import { openTestShop } from '../support/shop.ts';
import { preview, workbook } from './support.ts';

const t = await openTestShop();
afterAll(() => t.close());

const HEADER = ['SKU', 'Name', 'Price', 'Stock'];
const head = HEADER.join();

test('each bad row is refused or warned of, with its row and column', async () => {
  const { problems, actions } = await preview(t, [
    head,
    'A,Cap,12,50,3',
    'B,Cap,n/a,3',
    'C,Cap,5,2.5',
    'D,Cap,-5,1',
    'E,#N/A,5,1',
    'F,Cap,,1',
    'G,5,1',
    ',,5,1',
    `H,${'x'.repeat(201)},5,1`,
    'I,"Cap,5,1\nJ,Lid",6,1',
    'K,Cap,5,-2',
    'L,Cap,5.1251,1',
    'M,Cap,0,1',
  ]);
  expect(actions).toEqual([...Array(10).fill('refuse'), 'create', 'create', 'create']);
  expect(problems).toEqual(
    [
      /^2 : .*5 cells for 4 columns/,
      /^3 Price: "n\/a" is not a number/,
      /^4 Stock: .*whole number/,
      /^5 Price: .*not "-5"/,
      /^6 Name: .*error #N\/A/,
      /^7 Price: .*needs a price/,
      /^8 : .*only 3 of 4/,
      /^9 SKU: .*no name/,
      /^10 Name: .*at most 200/,
      /^11 Name: A quote/,
      /^12 Stock: Negative stock \(-2\) becomes 0/,
      /^13 Price: .*rounded to \$5.13/,
      /^14 Price: .*hidden/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});

test("a workbook's dates, errors, rounded numbers and uncalculated formulas are never taken as values", async () => {
  const sheet = utils.aoa_to_sheet([
    HEADER,
    [4549250012345, 'Whole', 5, 1],
    [4549250000000, 'Rounded', 5, 1],
    ['A', 'Dated', { t: 'n', v: 45424, z: 'd-mmm' }, 1],
    ['B', 'Broken', { t: 'e', v: 7 }, 1],
    ['C', 'Unworked', 0, 1],
  ]);
  sheet.C6 = { f: 'C2*2' };
  const { rows, problems } = await preview(t, workbook({ List: sheet }));
  expect(rows.map(({ sku, action }) => `${sku} ${action}`)).toEqual([
    '4549250012345 create',
    ' create',
    'A refuse',
    'B refuse',
    'C refuse',
  ]);
  expect(problems.join('\n')).toMatch(
    /3 SKU: .*damaged.*\n4 Price: .*a date.*\n5 Price.*\n6 Price: "#FORMULA!"/,
  );
});

const PICTURE = await sharp({ create: { width: 40, height: 40, channels: 3, background: 'red' } })
  .png()
  .toBuffer();
const UNPACKED = 251 * 1024 * 1024;

/** Node packs far quicker than fflate, so its output is stored in a zip whose headers are then corrected. */
function bomb(declaredSize) {
  const packed = deflateRawSync(Buffer.alloc(UNPACKED), { level: 1 });
  const zip = Buffer.from(zipSync({ 'xl/worksheets/sheet1.xml': packed }, { level: 0 }));
  for (const method of [8, zip.lastIndexOf('PK\x01\x02') + 10]) {
    zip.writeUInt16LE(8, method);
    zip.writeUInt32LE(declaredSize, method + 14);
  }
  return zip;
}

test.each([
  ['an empty file', () => '', /empty/],
  ['a header alone', () => head, /no rows/],
  ['an open quote', () => [head, 'A,Cap,5,1', 'B,"Cap,5,1'], /Row 3 opens a quote/],
  [
    'a second table',
    () => [head, 'A,Cap,5,1', 'SKU,Name,Stock,Price', 'B,Lid,1,5'],
    /Row 3 starts another table/,
  ],
  [
    'ACES XML',
    () => '<?xml version="1.0"?>\n<!-- fitment -->\n<ACES version="3.2"><App/></ACES>',
    /ACES XML.*licensed.*make, model and years/,
  ],
  ['PIES XML', () => '<PIES xmlns="urn:x"><Items/></PIES>', /PIES XML/],
  ['other XML', () => '<?xml version="1.0"?><rss/>', /XML, but not a spreadsheet/],
  ['a picture', () => PICTURE, /not a CSV/],
  ['a PDF', () => '%PDF-1.7\n', /not a CSV/],
  ['a cut-off workbook', () => workbook({ List: [HEADER] }).subarray(0, 900), /damaged/],
  ['over 50 MB', () => Buffer.alloc(50 * 1024 * 1024 + 1, 'a'), /larger than 50 MB/],
  ['500,001 rows', () => `SKU,Stock\n${'A,1\n'.repeat(500_001)}`, /more than 500,000 rows/],
  ['501 columns', () => `${head}${',x'.repeat(497)}\nA`, /more than 500 columns/],
  ['a workbook that unpacks to too much', () => bomb(UNPACKED), /unpacks to more than 250 MB/],
  ['one that also lies about its size', () => bomb(1000), /unpacks to more than 250 MB/],
])('%s is refused whole', async (_, file, message) => {
  await expect(preview(t, file())).rejects.toThrow(message);
});
