import { expect, test } from 'vitest';
import { ok, testShop } from '../support/shop.ts';
import { apply, catalogue, preview } from './support.ts';

test('a Magento export', async () => {
  const t = await testShop();
  const { said, problems, layouts, optionalQuestions } = await apply(t, [
    'sku,store_view_code,product_type,categories,name,description,product_online,visibility,price,special_price,base_image,msrp_price,msrp_display_actual_price_type,additional_attributes,qty,is_in_stock,configurable_variations',
    'JK-M,fr,simple,,Veste M,,,,99.000000,,,,,,,,',
    'JK-M,,simple,,Jacket M,,1,Not Visible Individually,80.000000,,/j/k.jpg,120,4,"size=M,manufacturer=Acme",2.0000,1,',
    'JK-L,,simple,,Jacket L,,2,Not Visible Individually,85.000000,70.000000,,,4,size=L,1.0000,1,',
    'JK,,configurable,"Default Category/Gear,Default Category/Gear/Jackets",Jacket,Waxed,1,"Catalog, Search",,,,,4,,0,1,"sku=JK-M,size=M|sku=JK-L,size=L"',
    'NUT,,simple,Default Category,Nut,,1,Not Visible Individually,0.500000,,,,4,,40.0000,1,',
    'KIT,,bundle,,Kit,,1,Catalog,30,,,,4,,0,1,',
    'GC,,giftcard,,Voucher,,1,Catalog,25,,,,4,,0,1,',
  ]);
  const jacket = { family: 'Jacket', category: 'Jackets', description: 'Waxed', img: '' };
  expect(layouts[0].format).toBe('Magento export');
  expect(await catalogue(t)).toMatchObject([
    {
      ...jacket,
      sku: 'JK-M',
      name: 'Jacket M',
      optionLabel: 'M',
      brand: 'Acme',
      price: 8000,
      onHand: 2,
      hidden: false,
    },
    { ...jacket, sku: 'JK-L', optionLabel: 'L', price: 8500, sale: { price: 7000 }, onHand: 1, hidden: true },
    { sku: 'NUT', category: '', price: 50, onHand: 40, hidden: true },
  ]);
  expect(optionalQuestions).toMatchObject([{ about: 'oldShop' }]);
  expect(said.join('\n')).toMatch(
    /^.*store views are left out: 1, 1 of them with a price.*\n.*bundle.*\n.*gift card/,
  );
  expect(problems).toEqual([]);
});

const PRESTASHOP_EXPORT = [
  '3;https://img.example/3.jpg;Tail Lamp;TL-3;Lights;25.000000;30.00;4;1;0',
  '4;;Bulb;;Home;2.500000;3.00;9;0;0',
];
const PRESTASHOP_TEMPLATE = [
  '3;1;Tail Lamp;Home,Lights;25.00;12.00;TL-3;S-9;4',
  '4;0;Bulb;2;2.50;1.00;;S-10;9',
];

test.each([
  [
    'Product ID;Image;Name;Reference;Category;Price (tax excl.);Price (tax incl.);Quantity;Status;Position',
    PRESTASHOP_EXPORT,
  ],
  [
    'Tuotteen ID;Kuva;Nimi;Viite;Osasto;Hinta (veroton);Hinta (verollinen);Määrä;Tila;Sijainti',
    PRESTASHOP_EXPORT,
  ],
  [
    'Product ID;Active (0/1);Name *;Categories (x,y,z...);Price tax excluded;Wholesale price;Reference #;Supplier reference #;Quantity',
    PRESTASHOP_TEMPLATE,
  ],
  [
    "ID;Actif (0/1);Nom *;Catégories (x,y,z...);Prix HT;Prix d'achat;Référence;Référence fournisseur;Quantité",
    PRESTASHOP_TEMPLATE,
  ],
])('PrestaShop: %s', async (header, rows) => {
  const t = await testShop();
  await ok(t.admin.put('/settings', { taxRates: [{ country: 'FR', rate: 20 }] }));
  await t.addPart({ sku: '3' });
  await apply(t, [header, ...rows]);
  expect(await catalogue(t)).toMatchObject([
    { sku: '3', name: 'Clutch Cable' },
    { sku: 'TL-3', name: 'Tail Lamp', category: 'Lights', price: 3000, onHand: 4, hidden: false },
    { sku: '', name: 'Bulb', category: '', price: 300, onHand: 9, hidden: true },
  ]);
  await ok(t.admin.put('/settings', { pricesIncludeTax: false }));
  expect((await preview(t, [header, ...rows])).items[0][2]).toBe(25);
});

const VARIANT = 'Handle,Title,Option1 Name,Option1 Value,SKU,HS Code,COO';

test.each([
  [
    `${VARIANT},Location,Committed,Available,On hand`,
    'hose,Hose,Size,S,A,8714,,Front,1,2,3',
    'hose,,Size,S,A,8714,,Back,0,9,9',
    'hose,,Size,L,,,,Front,0,6,6',
    'hose,,Size,L,,,,Back,not stocked,not stocked,not stocked',
  ],
  [
    `${VARIANT},Location,Bin name,On hand (current),On hand (new)`,
    'hose,Hose,Size,S,A,,,Front,,3,',
    'hose,Hose,Size,S,A,,,Back,B1,1,9',
    'hose,Hose,Size,L,,,,Front,,6,',
    'hose,Hose,Size,L,,,,Front,,6,',
  ],
  [`${VARIANT},Front,Back`, 'hose,Hose,Size,S,A,8714,,3,9', 'hose,Hose,Size,L,,8714,,not stocked,6'],
])('Shopify inventory: %s', async (...file) => {
  const t = await testShop();
  await t.addPart({ sku: 'A', name: 'Our own name' });
  await t.addPart({ name: 'Hose - L' });
  const { problems } = await apply(t, file);
  expect(await catalogue(t)).toMatchObject([
    { name: 'Our own name', onHand: 12, price: 1999 },
    { name: 'Hose - L', onHand: 6 },
  ]);
  expect(problems).toEqual([expect.stringMatching(/sum of 3 at Front, 9 at Back/)]);
});

test("Shopify's gift cards are left out", async () => {
  const { items, said } = await preview(await testShop(), [
    'Handle,Title,Option1 Value,Variant Price,Variant Inventory Qty,Gift Card',
    'card,Card,25,25,0,true',
    'card,,50,50,0,',
    'hose,Hose,Default Title,9,1,false',
  ]);
  expect([items, said]).toEqual([
    [['', 'Hose', 9, 1]],
    ['Gift Card: A gift card is not a part, and is left out.'],
  ]);
});

test.each([
  ['sku,attribute_set_code,name,price,quantity', 'K-1,Default,Hose,9,2'],
  ['SKU,Attribute Set,Product Name,Retail Price,Stock', 'K-1,Default,Hose,9,2'],
  ['Product ID,Name,SKU,Price tax included,Stock', '7,Hose,K-1,9,2'],
  ['Position,Part No,Name,Price (tax incl.),Qty', '1,K-1,Hose,9,2'],
  ['ID,Type,SKU,Name,Quantity,Regular price', '7,simple,K-1,Hose,2,9'],
  ['ID,Type,SKU,Name,Qty,Price,Cost', '7,simple,K-1,Hose,2,9,4.50'],
  ['ID,Type,SKU,Name,Price,Cost,Qty', '7,simple,K-1,Hose,9,4.50,2'],
  ['No,Photo,Name,Part No,Category,Price dealer,Price retail,Pack,New,Stock', '1,,Hose,K-1,Oil,4,9,10,0,2'],
])("a list that only resembles a shop's export loses no column: %s", async (...file) => {
  const { items, rows, questions } = await preview(await testShop(), file);
  expect([items, questions, rows[0].write.hidden]).toEqual([[['K-1', 'Hose', 9, 2]], [], undefined]);
});

test.each([
  ['ID;Aktiv (0/1);Name;Kategorien (x,y,z...);Preis inkl. Steuern;Artikel-Nr.;Menge', '3;0;Lamp;X;30;TL-3;4'],
  [
    'ID;Activo (0/1);Nombre;Categorías (x,y,z...);Precio impuestos incluidos;Referencia nº;Cantidad',
    '3;0;Lamp;X;30;TL-3;4',
  ],
  [
    'ID;Attivo (0/1);Nome;Categorie (x,y,z...);Prezzo tasse escluse;Riferimento #;Rif. fornitore #;Quantità',
    '3;0;Lamp;X;25;TL-3;S-9;4',
  ],
  [
    'Product ID;Image;Name;Reference;Category;Base price;Final price;Quantity;Status',
    '3;;Lamp;TL-3;X;25;30;4;0',
    '4;;Discounted Bulb;B-4;X;10;9.60;4;1',
  ],
])('PrestaShop keeps its reference, tax and status: %s', async (...file) => {
  const t = await testShop();
  await ok(t.admin.put('/settings', { taxRates: [{ country: 'FR', rate: 20 }] }));
  await apply(t, file);
  expect((await catalogue(t))[0]).toMatchObject({ sku: 'TL-3', price: 3000, onHand: 4, hidden: true });
});

test("Magento's children are found in any order of keys, and its default view goes first", async () => {
  const t = await testShop();
  const { said } = await apply(t, [
    'sku,store_view_code,product_type,name,product_online,visibility,price,qty,configurable_variations',
    'B-S,,simple,Boot S,1,Not Visible Individually,80,2,',
    'B,,configurable,Boot,1,Catalog,,0,"size=S,sku=B-S,price=80,default=1"',
    'C,fr,simple,Bouchon,2,,4,,',
    'C,default,simple,Cap,1,Catalog,5,3,',
  ]);
  expect(await catalogue(t)).toMatchObject([
    { sku: 'B-S', family: 'Boot', optionLabel: 'S', hidden: false },
    { name: 'Cap', price: 500, onHand: 3, hidden: false },
  ]);
  expect(said).toEqual([expect.stringMatching(/1 of them disabled/)]);
});

test.each([
  [`${VARIANT},Front,Costa Rica,Total`, 'hose,Hose,Size,S,A,,,3,9,12'],
  [`${VARIANT},Location,Available,On hand (new)`, 'hose,Hose,Size,S,A,,,Front,12,'],
])('Shopify inventory counts each location once: %s', async (...file) => {
  const t = await testShop();
  await t.addPart({ sku: 'A' });
  expect((await preview(t, file)).items[0][3]).toBe(12);
});

test.each([
  [/^msrp_price: The usual Price/, 'sku,store_view_code,name,msrp_price,qty', 'A,,Cap,5,1'],
  [/^Esill.: .*by its place/, 'ID,Tyyppi,SKU,Nimi,Esillä,Varasto,Ale,Normaali', '1,simple,A,Korkki,0,4,3,5'],
  [
    /^2 Final price: .*discount/,
    'Product ID;Image;Name;Reference;Category;Base price;Final price;Quantity;Status',
    '3;;Bulb;B-4;X;10;9.60;4;1',
    '4;;Lamp;TL-3;X;25;30;4;1',
  ],
])('an export says what it was unsure of: %s', async (message, ...file) => {
  const { said, problems } = await preview(await testShop(), file);
  expect([...said, ...problems]).toContainEqual(expect.stringMatching(message));
});
