import iconv from 'iconv-lite';
import { afterAll, expect, test } from 'vitest';
import { openTestShop } from '../support/shop.ts';
import { preview, workbook } from './support.ts';

const t = await openTestShop();
afterAll(() => t.close());

const HEADER = ['SKU', 'Name', 'Price', 'Stock'];
const ITEMS = [
  ['0017', 'Café racer 7" lamp', 1299, 4],
  ['17', 'Pads, front – €', 12.5, 1500],
  ['90.750', 'Oil filter', 7.25, 0],
];
const CLEAN =
  'SKU,Name,Price,Stock\n0017,"Café racer 7"" lamp",1299.00,4\n17,"Pads, front – €",12.50,1500\n90.750,Oil filter,7.25,0\n';
const GERMAN =
  'Artikel-Nr.;Bezeichnung;Preis;Bestand\r\n0017;Café racer 7" lamp;1.299,00;4\r\n17;Pads, front – €;12,50;1.500\r\n90.750;Oil filter;7,25;0';
const TABS = [HEADER, ...ITEMS].map((row) => row.join('\t')).join('\r');
const [head, ...lines] = CLEAN.trim().split('\n');

test.each([
  ['a clean file', CLEAN],
  ['semicolons and decimal commas', GERMAN],
  ['a sep= line', `sep=;\r\n${GERMAN}`],
  ['tabs and old Mac line ends', TABS],
  ['a BOM', `\ufeff${CLEAN}`],
  ['UTF-16', iconv.encode(TABS, 'utf-16le', { addBOM: true })],
  ['UTF-16 without a BOM', iconv.encode(CLEAN, 'utf-16be')],
  ['Windows-1252', iconv.encode(GERMAN, 'windows-1252')],
  ['separate accents and no-break spaces', CLEAN.normalize('NFD').replace('Oil f', 'Oil\u00a0f')],
  [
    'padding and capitals',
    [
      ' SKU , NAME , price , sToCk ',
      '0017 , "Café racer 7"" lamp" , "$1,299.00" , 4 pcs',
      lines[1],
      `  ${lines[2]}  `,
    ],
  ],
  [
    'titles, gaps, repeats and a total',
    [
      'Price list,,,',
      '',
      head,
      lines[0],
      ',,,',
      '   ',
      'Price list,,,',
      head,
      lines[1],
      lines[2],
      'Total,,1318.75,1504',
    ],
  ],
  ['wrapped SKUs', CLEAN.replace('0017', '="0017"').replace('\n17', "\n'17")],
  [
    '.xlsx after a sheet of notes',
    workbook({
      Notes: [['Ask for details']],
      List: [[], [null, ...HEADER], ...ITEMS.map((row) => [null, ...row])],
    }),
  ],
  ['.xls', workbook({ List: [HEADER, ...ITEMS] }, 'biff8')],
  [
    'HTML saved as .xls',
    `<table>${[HEADER, ...ITEMS].map((row) => `<tr><td>${row.join('</td><td>')}</td></tr>`).join('')}</table>`,
  ],
  [
    'SKUs that are formatted numbers',
    workbook({
      List: [
        HEADER,
        ...[{ v: 17, z: '0000' }, { v: 17 }, { v: 90.75, z: '0.000' }].map((sku, n) => [
          { t: 'n', ...sku },
          ...ITEMS[n].slice(1),
        ]),
      ],
    }),
  ],
])('%s reads as the clean file', async (_, file) => {
  const { items, questions, problems } = await preview(t, file);
  expect({ items, questions, problems }).toEqual({ items: ITEMS, questions: [], problems: [] });
});
