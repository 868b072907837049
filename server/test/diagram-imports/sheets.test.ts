import { afterAll, beforeAll, expect, test } from 'vitest';
import { importDiagrams } from '../../src/office/diagram-imports/import-diagrams.ts';
import { readList } from '../../src/office/list-imports/read-list.ts';
import { startPictureServer } from '../support/picture-server.ts';
import { ok, openTestShop } from '../support/shop.ts';

const HEADER = 'Diagram,Picture,Make,Model,Years,Ref,Number,Name,Qty,x,y,Width,Height';
const PICTURES = ['a', 'b', 'c'].map((name) => ({
  name: `${name}.png`,
  url: `/${name}.svg`,
  width: 2000,
  height: 1000,
}));

let t;
let host;
beforeAll(async () => {
  host = await startPictureServer();
  t = await openTestShop(host.env);
});
afterAll(async () => {
  host.close();
  await t.close();
});

async function run(rows, { pictures = PICTURES, apply = true, header = HEADER } = {}) {
  const file = await readList(Buffer.from([header, ...rows].join('\n')), undefined, true);
  return importDiagrams(t.shop, file, pictures, apply);
}

async function named(q) {
  const listed = await ok(t.admin.get('/diagrams', { filter: { q } }));
  return Promise.all(listed.map(({ _id }) => ok(t.admin.get(`/diagrams/${_id}`))));
}

const outcomes = ({ rows }) => rows.map(({ outcome }) => outcome);
const spots = ({ items }) => items.map((item) => [item.ref, ...item.spots.map(({ x, y }) => `${x} ${y}`)]);

test('the template can be imported as it is', async () => {
  const { body } = await t.admin.get('/diagram-imports/template');
  const pictures = ['clutch', 'brake'].map((name) => ({ name: `${name}.png`, url: `/${name}.svg` }));
  const report = await importDiagrams(t.shop, await readList(Buffer.from(body)), pictures, false);
  expect(report.rows.map(({ detail }) => detail)).toEqual([
    '2 bikes · 2 rows · 2 of 2 references placed · spots read as fractions',
    'Honda CBR600RR (2007 onwards) · 2 rows · 0 of 1 reference placed',
  ]);
  expect(await named('sample')).toEqual([]);
});

test('spots come as fractions, percentages, pixels and boxes, and repeated rows add spots and bikes', async () => {
  await run([
    'Fork A,a.png,Honda,CB500F,2013+,01,F-100,Seal,2,0.25,0.5',
    ',,,CB500X,13-15,1,F-100,Seal,2,0.25,0.5',
    ',,,,,,,,,"0,75",0.5',
    'Fork B,C:\\scans\\B.PNG,,,,1,F-100,Seal,2,25%,50%',
    'Fork C,c,,,,1,F-100,Seal,2,480,490,40,20',
  ]);
  const forks = await named('fork');
  expect(forks.map(spots)).toEqual([
    [['1', '0.25 0.5', '0.75 0.5']],
    [['1', '0.25 0.5']],
    [['1', '0.25 0.5']],
  ]);
  expect(forks.map(({ image }) => image)).toEqual(['/a.svg', '/b.svg', '/c.svg']);
  expect(forks[0].fitment).toMatchObject([
    { make: 'Honda', model: 'CB500F', yearFrom: 2013, yearTo: null },
    { make: 'Honda', model: 'CB500X', yearFrom: 2013, yearTo: 2015 },
  ]);
});

test('importing again makes no copies, and keeps the spots, parts and bikes that were added by hand', async () => {
  const sheet = [
    'Clutch,a.png,Honda,CB500F,2013-2015,1,C-100,Basket,1,0.1,0.1',
    ',,,,,2,C-200,Spring,5',
    'Clutch,b.png,Honda,CB500F,2016+,1,C-300,Basket,1',
  ];
  const both = await Promise.all([run(sheet), run(sheet)]);
  expect(both.flatMap(outcomes).sort()).toEqual(['create', 'create', 'unchanged', 'unchanged']);

  const [{ _id, items, fitment }] = await named('clutch');
  const partId = await t.addPart();
  const byHand = {
    items: items.with(1, { ...items[1], partId, spots: [{ x: 0.9, y: 0.9 }] }),
    fitment: [...fitment, { make: 'Honda', model: 'CB500X' }],
  };
  await ok(t.admin.put(`/diagrams/${_id}`, byHand));
  expect(outcomes(await run(sheet, { pictures: [] }))).toEqual(['unchanged', 'unchanged']);

  const corrected = sheet.with(0, 'Clutch,c.png,Honda,CB500F,2012-2015,1,C-101,Basket,1,0.2,0.2');
  expect((await run(corrected)).rows).toMatchObject([
    { outcome: 'update', note: expect.stringMatching(/picture is replaced/) },
    { outcome: 'unchanged' },
  ]);
  const clutches = await named('clutch');
  expect(clutches.map(spots)).toEqual([
    [
      ['1', '0.2 0.2'],
      ['2', '0.9 0.9'],
    ],
    [['1']],
  ]);
  expect(clutches[0]).toMatchObject({
    image: '/c.svg',
    items: [{ number: 'C-101' }, { partId }],
    fitment: [{ model: 'CB500X' }, { model: 'CB500F', yearFrom: 2012 }],
  });
});

test('one drawing with another list for another bike is a diagram of its own, or is pointed out', async () => {
  const rows = ['Swingarm,a.png,Honda,CB500F,,1,S-100,Bush,2', 'Swingarm,a.png,Honda,CB650F,,1,S-200,Bush,2'];
  expect((await run(rows, { apply: false })).rows[0].note).toMatch(/different parts under one reference/);
  for (const row of rows) await run([row]);
  expect((await named('swingarm')).map(({ items }) => items[0].number)).toEqual(['S-100', 'S-200']);
});

test('other headings, ditto marks, rows with only a year and a total are read, and unused columns are named', async () => {
  const { notes } = await run(
    [
      'Carburettor,a.png,Honda,CB500F,2013,1,99101-357-1200,Jet,5,9.50',
      '",",",",2014,2,J-200,",3',
      ',,Honda,CB500F,,3,J-300,Float,1',
      ',,,,2016',
      'Total,,,,,,,,9',
    ],
    {
      header: 'Diagram,Picture,Make,Model,Year range,Ref,OEM Ref,Name,Reqd. QTY,Price,Bin',
      pictures: [PICTURES[0]],
    },
  );
  expect(notes).toEqual(['These columns are not used: Price']);
  expect(await named('carburettor')).toMatchObject([
    {
      fitment: [2013, 2014, 2016].map((year) => ({ model: 'CB500F', yearFrom: year, yearTo: year })),
      items: [{ number: '99101-357-1200', quantity: 5 }, { name: 'Jet', quantity: 3 }, { name: 'Float' }],
    },
  ]);
});

test('the preview says which bikes lose a diagram, and which get a list that the sheet did not give them', async () => {
  await run(['Caliper,a.png,Honda,CB500F,2013-2015,1,K-100,Pad,2', ',,,CB500X']);
  const noteFor = async (...rows) => (await run(rows, { apply: false })).rows[0].note;
  expect(await noteFor('Caliper,a.png,Honda,CB500F,2014,1,K-200,Pad,2')).toMatch(
    /replaces your diagram for Honda CB500F \(2013–2015\).*also changes for Honda CB500X \(All years\)/,
  );
  expect(await noteFor('Caliper,a.png,Honda,CB500F,2013,1,K-100,Pad,2', ',,,,2014+')).toBe('');
});

test('a sheet longer than a batch makes each of its diagrams once', async () => {
  const rows = Array.from(
    { length: 12 },
    (_, place) => `Tank,${place}.png,Honda,CB500F,,1,T-10${place},Cap,1`,
  );
  const pictures = rows.map((_, place) => ({ name: `${place}.png`, url: `/tank-${place % 11}.svg` }));
  expect((await run(rows, { pictures })).counts).toMatchObject({ create: 12, refuse: 0 });
  expect((await run(rows, { pictures })).counts).toMatchObject({ unchanged: 12 });
});

test('a diagram with a fault is refused whole, and the others are imported', async () => {
  const { rows } = await run([
    'Wheel 1,lost.png,,,,1,W-100,Rim,1',
    'Wheel 2,a.png,Honda,CB500F,soon,1,W-100,Rim,1',
    'Wheel 3,a.png,,,,1,W-100,Rim,1',
    ',,,,,2,W-200,Hub,1,2400,10',
    'Wheel 4,a.png,,,,1,W-100,Rim,1,"1,200",300',
    'Wheel 5,a.png,,,,1,W-100,Rim,1,0.5,',
    'Wheel 6,a.png,Honda,CB500F,,1,W-100,Rim,1',
  ]);
  expect(rows.map(({ note }) => note)).toEqual([
    expect.stringMatching(/"lost.png" is not among the chosen files/),
    expect.stringMatching(/^Row 3: "soon" is not a year/),
    'Row 5: Read as pixels, the spot at 2400, 10 is outside the picture, which is 2000 by 1000.',
    expect.stringMatching(/^Row 6: "1,200" is not a clear position/),
    'Row 7: A spot needs both x and y.',
    '',
  ]);
  expect((await named('wheel')).map(({ name }) => name)).toEqual(['Wheel 6']);
  await expect(run(['Wheel,1,Rim'], { header: 'Diagram,Ref,Name' })).rejects.toThrow(
    'no column named "Picture"',
  );
});

test('a link stays a link until it is copied, and a later import keeps the copy', async () => {
  const link = `${host.url}/pump.jpg`;
  const sheet = [`Pump,${link},Honda,CB500F,,1,P-100,Rotor,1,10px,15px`];
  expect(await run(sheet, { pictures: [] })).toMatchObject({
    links: [link],
    rows: [{ note: expect.stringMatching(/spots are left out/) }],
  });
  expect(host.requests).toEqual([]);

  const copy = await ok(t.admin.post('/diagram-imports/pictures', { link }));
  await run(sheet, { pictures: [copy] });
  expect(await run(sheet, { pictures: [] })).toMatchObject({ links: [], counts: { unchanged: 1 } });
  expect(await named('pump')).toMatchObject([
    { image: copy.url, width: 40, items: [{ spots: [{ x: 0.25, y: 0.5 }] }] },
  ]);
});
