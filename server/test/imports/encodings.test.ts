import iconv from 'iconv-lite';
import { afterAll, expect, test } from 'vitest';
import { openTestShop } from '../support/shop.ts';
import { preview } from './support.ts';

const t = await openTestShop();
afterAll(() => t.close());

const list = (name) => `SKU;Name;Price;Stock\nA;Cap;5;1\nB;${name};5;1\n`;

test.each([
  ['windows-1250', 'Přední světlo včetně žárovky'],
  ['windows-1251', 'Масляный фильтр'],
  ['windows-1252', 'Ölfilter für Zündung'],
  ['windows-1253', 'Φίλτρο λαδιού'],
  ['shift_jis', 'オイルフィルター'],
  ['gbk', '机油滤清器'],
  ['euc-kr', '오일 필터'],
])('%s is read, named, and shown in a line', async (name, text) => {
  const { items, encoding } = await preview(t, iconv.encode(list(text), name));
  expect(items[1][1]).toBe(text);
  expect(encoding).toMatchObject({ name, line: 3, sample: `B;${text};5;1` });
});

test('the other encodings are offered with that line, and a chosen one wins', async () => {
  const file = iconv.encode(list('Yağ ışık'), 'windows-1254');
  expect((await preview(t, file)).encoding.choices).toContainEqual({
    value: 'windows-1254',
    label: 'Turkish (Windows-1254): B;Yağ ışık;5;1',
  });
  expect((await preview(t, file, { encoding: 'windows-1254' })).items[1][1]).toBe('Yağ ışık');
  expect((await preview(t, list('é'), { encoding: 'windows-1252' })).items[1][1]).toBe('Ã©');
  expect((await preview(t, file, { encoding: 'utf-8' })).problems).toEqual([
    expect.stringMatching(/^3 Name: .*could not be read/),
  ]);
});

test.each(['utf-8', 'utf-16le', 'utf-16be', 'utf-32le'])('%s needs no remark', async (name) => {
  const { items, encoding } = await preview(t, iconv.encode(list('Řetěz'), name, { addBOM: true }));
  expect([items[1][1], encoding]).toEqual(['Řetěz', undefined]);
});

test.each(['utf-8', 'windows-1252'])('an accent far down a file in %s is seen', async (name) => {
  const filler = Array.from({ length: 300 }, (_, n) => `P-${n};Cap;5;1;${'plain words '.repeat(80)}`);
  const file = ['SKU;Name;Price;Stock;Remark', ...filler, 'Z;Ölfilter für Zündung;5;1;'].join('\n');
  expect((await preview(t, iconv.encode(file, name))).items.at(-1)[1]).toBe('Ölfilter für Zündung');
});
