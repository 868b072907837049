import { expect, test } from 'vitest';
import { readDiagramList, readPastedList } from '../../src/office/diagram-imports/read-diagram-list.ts';
import { readList } from '../../src/office/list-imports/read-list.ts';

const CLEAN = [
  ['1', '22100-MFJ-D00', 'BASKET, CLUTCH', 1, ''],
  ['2', '90001-MEE-000', 'BOLT, FLANGE, 6X12', 5, ''],
  ['2', '90002-MEE-000', 'BOLT, BLACK', 2, ''],
  ['6:1', '90401-MEE-000', 'SHIM', 1, 'As required'],
  ['12a', '', 'SPRING', 2, ''],
];

const cellsIn = ({ rows }) =>
  rows.map(({ ref, number, name, quantity, remark }) => [ref, number, name, quantity, remark]);

const FORMS = {
  'tabs without a header':
    '1\t22100-MFJ-D00\tBASKET, CLUTCH\t1\n2\t90001-MEE-000\tBOLT, FLANGE, 6X12\t5\n\t90002-MEE-000\tBOLT, BLACK\t2\n6:1\t90401-MEE-000\tSHIM\tAR\n12a\t\tSPRING\t2',
  'a title, a repeated header, other columns and what a spreadsheet does to references':
    'E-7 CLUTCH\r\n\r\nQty;Price;Description;Part No.;Ref #\r\n1;9,50;BASKET, CLUTCH;22100-MFJ-D00;01\r\n(5);1,20;BOLT, FLANGE, 6X12;90001-MEE-000;2.0\r\n2x;;BOLT, BLACK;90002-MEE-000;\r\nQty;Price;Description;Part No.;Ref #\r\nA/R;;SHIM;90401-MEE-000;06:01:00\r\n2 pcs;;SPRING;-;(12a)',
  'commas, with prices and no header':
    'Clutch\n1,22100-MFJ-D00,"BASKET, CLUTCH",$99.00,1\n2,90001-MEE-000,"BOLT, FLANGE, 6X12",$1.20,5\n2,90002-MEE-000,"BOLT, BLACK",$1.20,2\n6:1,90401-MEE-000,SHIM,$2.00,AR\n12a,,SPRING,$3.00,2',
  'runs of spaces, with the quantity before the name':
    'Ref.  Part Number  Qty.  Description\n 1   22100-MFJ-D00   1   BASKET, CLUTCH\n 2   90001-MEE-000   5   BOLT, FLANGE, 6X12\n     90002-MEE-000   2   BOLT, BLACK\n6:1  90401-MEE-000   AR  SHIM\n12a                  2   SPRING',
  'single spaces':
    'E-7 CLUTCH\nRef No. Part No. Description Qty\n1 22100-MFJ-D00 BASKET, CLUTCH 1\n2 90001-MEE-000 BOLT, FLANGE, 6X12 5\n90002-MEE-000 BOLT, BLACK (2)\n6:1 90401-MEE-000 SHIM AR\n12a SPRING 2',
};

const pastedAndSaved = async (text) => [
  await readPastedList(text),
  readDiagramList((await readList(Buffer.from(text), undefined, true)).rows),
];

test.each(Object.entries(FORMS))('%s read as a clean list does, pasted or as a file', async (_, text) => {
  const unused = [text.includes('Price') && 'Price', text.includes('$') && 'column D ("$99.00" in row 2)'];
  for (const list of await pastedAndSaved(text)) {
    expect(cellsIn(list)).toEqual(CLEAN);
    expect(list.notes).toEqual(unused.filter(Boolean).map((name) => `These columns are not used: ${name}`));
  }
});

const SPRING = ['1|22401-MFJ-D00|SPRING|5'];
const BOLTS = ['1|90001-MEE-000|BOLT|2', '2|90002-MEE-000|BOLT|3', '2|90003-MEE-000|BOLT|3', '3|A-100|NUT|1'];
const DITTOS = '1\t90001-MEE-000\tBOLT\t2\n2\t90002-MEE-000\t"\t3\n"\t90003-MEE-000\t"\t"\n3\tA-100\tNUT\t1';
const KAWASAKI = ['11060|11060-1234|GASKET|1', '92055A|92055-1571|RING-O|4', '120|120CA0620|BOLT|4'];
const HARLEY = ['1|706|SCREW|6', '2|868|SCREW|4', '3|63731-99A|FILTER|1'];
const joined = (rows, gap) => rows.join('\n').replaceAll('|', gap);

test.each([
  ['Ref. No.\tOEM Ref\tDescription\tReqd. QTY\n1\t22401-MFJ-D00\tSPRING\t5\n\t\tTotal\t5', SPRING],
  ['Pos.;Art.-Nr.;Bezeichnung;Stk.\n1;22401-MFJ-D00;SPRING;5', SPRING],
  ['Ref\tPart no\tName\tQty per bike\tBin\n1\t22401-MFJ-D00\tSPRING\t5', SPRING],
  [
    'Ref\tOurs\tName\tQty\n1\t22401-MFJ-D00\tSPRING\t5',
    ['1||SPRING|5'],
    /not used: Ours$/,
    /of part numbers/,
  ],
  ['Ref,Number,Name,Qty\n2,A-100,WASHER, 6,4', ['2|A-100|WASHER|6'], /column E \("4" in row 2\)\. A comma/],
  ['1\t99101-357-1200\tJET\t4\n2\t1/2/2027\tNUT\t1', ['1|99101-357-1200|JET|4'], /"1\/2\/2027" was damaged/],
  ...['\t', ',', ' ', '  '].flatMap((gap) => [
    [DITTOS.replaceAll('\t', gap), BOLTS],
    [`Clutch\n${joined(KAWASAKI, gap)}`, KAWASAKI],
  ]),
  [
    'Ref,Number,Name,Qty\n1,A-100,"\nHOSE",2\n2,A-200,"PIPE 7"",",3',
    ['1|A-100|HOSE|2', '2|A-200|PIPE 7",|3'],
  ],
  ['Ref,Number,Name,Qty\n1,",NUT,1\n1,22401-MFJ-D00,SPRING,5', SPRING, /Row 2 is left out.*ditto mark/],
  ['90001-MEE-000 BOLT 2\n1 22401-MFJ-D00 SPRING 5', SPRING, /Row 1 is left out. The reference is required/],
  ['1 63731-99A FILTER 1\n11105 O-RING 4', ['1|63731-99A|FILTER|1', '1|11105|O-RING|4']],
  ['1 SPRING 22401-MFJ-D00 5\nTotal: 5', SPRING],
  ['1 5 22401-MFJ-D00 SPRING', SPRING],
  ['1  22401-MFJ-D00 SPRING  5', SPRING],
  ['Ref Qty Part number Description\n1 5 22401-MFJ-D00 SPRING 6', ['1|22401-MFJ-D00|SPRING 6|5']],
  ['01 Oil filter 1 11 42 7 673 541', ['1|11 42 7 673 541|Oil filter|1']],
  [
    '1 99101-357-1200 JET, MAIN 120\n2 16010-MFJ-D00 GASKET SET\n3 94050-06000 NUT, FLANGE 6',
    ['1|99101-357-1200|JET, MAIN 120|1', '2|16010-MFJ-D00|GASKET SET|1', '3|94050-06000|NUT, FLANGE 6|1'],
    /of quantities/,
    /Row 1: "120" is taken for part of its name/,
    /Row 3: "6" is taken for part of its name/,
  ],
  ['Ref Part Name\n3 94050-06000 NUT 6', ['3|94050-06000|NUT 6|1'], /of quantities/, /part of its name/],
  ['Ref Part Name Qty\n3 A-100 NUT', ['3|A-100|NUT|1'], /of quantities/, /Row 2: It has no quantity/],
  ['1 99101-357-1200 JET 120', ['1|99101-357-1200|JET|120'], /"120" is taken for its quantity/],
  ...['\t', '  '].flatMap((gap) => [
    [joined(['1|22401-MFJ-D00|SPRING|12.00|5'], gap), SPRING, /not used: column . \("12.00"/],
    [joined(HARLEY, gap), HARLEY],
  ]),
  ['Ref Part Name Price Qty\n1 22401-MFJ-D00 SPRING 12.00 5', SPRING, /not used: column . \("12.00"/],
  ['1\t22401-MFJ-D00\tSPRING\t5\t12', SPRING, /column D is taken/, /not used: column E/],
  ['1 22401-MFJ-D00 SPRING 5 12.00\n(76T) 2', SPRING, /not used: column . \("12.00"/, /Row 2 is left out/],
  ['1 10MM NUT 94050-10000 2', ['1|94050-10000|10MM NUT|2'], /"94050-10000" is taken for its part number/],
  ['1 706 SCREW (6)', ['1|706|SCREW|6'], /"706" is taken for its part number/],
])('%j gives the right rows, and a note for each doubt', async (text, rows, ...notes) => {
  for (const list of await pastedAndSaved(text)) {
    expect(cellsIn(list).map((cells) => cells.join('|').replace(/\|$/, ''))).toEqual(rows);
    expect(list.notes).toEqual(notes.map((note) => expect.stringMatching(note)));
  }
});

test('a number that is printed in groups stays whole, and a doubtful quantity is pointed out', async () => {
  const list = await readPastedList(
    '01 11 42 7 673 541 Oil filter 1\n02 07 11 9 963 252 Washer 12 mm 2\nPage 4',
  );
  expect(cellsIn(list)).toEqual([
    ['1', '11 42 7 673 541', 'Oil filter', 1, ''],
    ['2', '07 11 9 963 252', 'Washer 12 mm', 2, ''],
  ]);
  expect(list.notes).toEqual([
    'Row 2: "2" is taken for its quantity. Check it.',
    'Row 3 is left out. "Page 4" has no part number and no name.',
  ]);
});

test('a row that is damaged is named, and the rows below it do not join another reference', async () => {
  const list = await readPastedList(
    'Ref\tNumber\tName\tQty\n1\tA-100\tHose\t0.5\n2-Jan\tA-200\tClip\t1\n\tA-300\tClip\t1\n3\t4.55E+12\tNut\t1',
  );
  expect(cellsIn(list)).toEqual([['1', 'A-100', 'Hose', 1, 'Quantity: 0.5']]);
  expect(list.notes).toEqual([
    expect.stringMatching(/^Row 2: The quantity "0.5"/),
    expect.stringMatching(/^Row 3 is left out. The reference "2-Jan" was damaged/),
    'Row 4 is left out. The reference is required.',
    expect.stringMatching(/^Row 5 is left out. The part number "4.55E\+12" was damaged/),
  ]);
});

test.each([
  ['', /No row has a reference/],
  ['22100-MFJ-D00\tBasket\t1', /No row has a reference/],
  ['1\n22100-MFJ-D00\nBasket\n1', /No row has a reference/],
  ['1\tA-100\tNut\n'.repeat(501), /at most 500 rows/],
  ['Diagram,Picture,Ref,Name\nClutch,a.png,1,Nut\nBrake,b.png,1,Nut', /several diagrams/],
])('what is no list is refused with its cause (%#)', async (text, message) => {
  await expect(readPastedList(text)).rejects.toThrow(message);
});
