import { expect, test } from 'vitest';
import { testShop } from '../support/shop.ts';
import { apply, catalogue, preview } from './support.ts';

test('entities, the default category, hidden products and gift cards', async () => {
  const t = await testShop();
  await apply(t, [
    'ID,Type,SKU,Name,Visibility in catalog,Stock,Regular price,Categories,Brands,Parent,Attribute 1 value(s)',
    '1,simple,F,Filter,search,1,9,"Uncategorized, Air &amp; Fuel",K&amp;N,,',
    '2,variable,S,Shim &amp; Cap,hidden,,,Uncategorized,,,',
    '3,variation,S-1,,visible,1,2,,,S,1/4&quot;',
    '4,"simple, virtual",G,Gift Card,visible,,25,,,,',
    '5,pw-gift-card,V,Voucher,visible,,,,,,',
    '6,variation,V-1,Voucher - 50,visible,,50,,,V,50',
  ]);
  expect(await catalogue(t)).toMatchObject([
    { sku: 'F', brand: 'K&N', category: 'Air & Fuel', hidden: false },
    { sku: 'S-1', family: 'Shim & Cap', optionLabel: '1/4"', category: '', hidden: true },
  ]);
});

test("a parent's stock is divided and a backorder starts at none, for new parts only", async () => {
  const t = await testShop();
  const file = [
    'ID,Type,SKU,Name,In stock?,Stock,Regular price,Parent',
    '1,variable,P,Pegs,1,5,,',
    '2,variation,P-1,Pegs - Gold,1,parent,20,P',
    '3,variation,P-2,Pegs - Blue,1,parent,20,P',
    '4,variation,P-3,Pegs - Grey,1,7,20,P',
    '5,simple,W,Washer,backorder,,1,',
    '6,simple,U,Uncounted,1,,1,',
  ];
  const { problems } = await apply(t, file, { stock: 9 });
  expect((await catalogue(t)).map(({ onHand }) => onHand)).toEqual([3, 2, 7, 0, 9]);
  expect(problems.join('\n')).toMatch(
    /^3 .*5 for 2 variations together.*starts with 3.\n4 .*with 2.\n6 .*backorder. It starts with 0.$/,
  );
  await apply(t, ['SKU,Stock', 'P-1,1']);
  expect((await preview(t, file)).items[0][3]).toBe(1);
});

test.each([
  'Identyfikator,Rodzaj,SKU,Nazwa,Opublikowano,Stan magazynowy,Cena promocyjna,Cena,Kategorie,Nadrzędny',
  'Tunnus,Tyyppi,Tuotetunnus,Nimi,Julkaistu,Varasto,Alehinta,Normaalihinta,Osastot,Ylätaso',
  'ID,Тип,Артикул,Имя,Опубликован,Запасы,Акционная цена,Базовая цена,Категории,Родительский',
])('some columns, in any language: %s', async (header) => {
  const t = await testShop();
  const { layouts, problems } = await apply(t, [
    header,
    '7,variable,PE,Peili,1,,,,Ohjaus,',
    '8,variation,PE-V,Peili - Vasen,1,6,,41,,PE',
    '9,simple,VA-2,Vaijeri,0,3,11,14,Vaijerit,',
  ]);
  expect(layouts[0].format).toBe('WooCommerce export');
  expect(await catalogue(t)).toMatchObject([
    {
      sku: 'PE-V',
      name: 'Peili - Vasen',
      family: 'Peili',
      category: 'Ohjaus',
      price: 4100,
      onHand: 6,
      hidden: false,
    },
    { sku: 'VA-2', price: 1400, sale: { price: 1100 }, onHand: 3, hidden: true },
  ]);
  expect(problems).toEqual([]);
});

test('a whole export in an unknown language is read by the places of its columns', async () => {
  const t = await testShop();
  const names = Array.from({ length: 36 }, (_, n) => `欄${String.fromCodePoint(0x4e00 + n)}`);
  const header = [
    ...names.map((name, n) => (n > 18 && n < 23 ? `${name} (cm)` : name)),
    '属性 1 の名前',
    '属性 1 の値',
  ];
  const { said } = await apply(t, [
    header.join(),
    '1,variable,H,,ホース,1,0,visible,,説明,,,taxable,,1,,2,0,0,1,2,3,4,1,,,,冷却,,,https://img.example/h.jpg,,,,,0,色,"赤, 青"',
    '2,variation,H-R,4901234567894,ホース,1,0,visible,,,,,taxable,parent,1,8,2,0,0,1,2,3,4,0,,900,1200,,,,,,,H,,1,色,赤',
  ]);
  expect(await catalogue(t)).toMatchObject([
    {
      sku: 'H-R',
      name: 'ホース - 赤',
      description: '説明',
      category: '冷却',
      img: 'https://img.example/h.jpg',
      price: 120_000,
      onHand: 8,
    },
  ]);
  expect(said).toEqual(Array(4).fill(expect.stringMatching(/by its place/)));
});

test.each([
  ['one number before the price', 'Luku,Normaali', '11,14.50', 'stock'],
  ['one column of whole numbers', 'Luku', '11', 'columns'],
  ['a last column that holds no price', 'Luku,Ale,Normaali', '11,,n/a', 'columns'],
  ['an empty last column', 'Luku,Ale,Normaali', '11,9,', 'columns'],
])('in an unknown language, %s is a question', async (_, header, cells, about) => {
  const file = ['Tuotteet', `Tunnus,Tyyppi,SKU,Nimi,${header}`, `9,simple,V,Vaijeri,${cells}`];
  const { questions, layouts } = await preview(await testShop(), file);
  expect([layouts[0].format, questions[0].about]).toEqual(['WooCommerce export', about]);
});

test('switches written as 1.0 are understood, and a missing parent is reported', async () => {
  const t = await testShop();
  const file = [
    'ID,Type,SKU,Name,Published,In stock?,Regular price,Parent',
    '1.0,simple,A,Cap,-1.0,0.0,5,',
    '2.0,variation,B,Lid,1.0,1.0,5,X',
  ];
  const { problems } = await apply(t, file, { stock: 4 });
  expect(await catalogue(t)).toMatchObject([
    { hidden: true, onHand: 0 },
    { hidden: false, onHand: 4 },
  ]);
  expect(problems[1]).toBe('3 Parent: Its parent is not in the file, so it joins no family.');
});

test("a variation that is out of stock gets none of its parent's", async () => {
  const { items } = await preview(await testShop(), [
    'ID,Type,SKU,Name,In stock?,Stock,Regular price,Parent',
    '1,variable,P,Pegs,1,4,,',
    '2,variation,P-1,Pegs - Gold,0,,20,P',
    '3,variation,P-2,Pegs - Blue,1,,20,P',
  ]);
  expect(items.map((item) => item[3])).toEqual([0, 4]);
});
