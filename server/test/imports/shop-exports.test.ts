import { expect, test } from 'vitest';
import { testShop } from '../support/shop.ts';
import { apply, catalogue } from './support.ts';

const SHOPIFY_ROWS = [
  'helmet,Helmet,"<p>Light &amp; quiet</p>\n<ul><li>Pinlock</li></ul>",Acme,true,active,Size,M,\'0042,shopify,3,99.00,120.00,https://img.example/h.jpg',
  'helmet,,,,,,,L,,shopify,-1,99.00,,',
  'helmet,,,,,,,,,,,,,https://img.example/h2.jpg',
  'helmet-kids,Helmet,,Acme,true,draft,Size,M,TWIN,shopify,1,49.00,,',
  'helmet-kids,,,,,,,L,TWIN,shopify,1,49.00,,',
  'sticker,Sticker,,Acme,true,active,Title,Default Title,,,0,0.00,,',
];

test.each([
  'Handle,Title,Body (HTML),Vendor,Published,Status,Option1 Name,Option1 Value,Variant SKU,Variant Inventory Tracker,Variant Inventory Qty,Variant Price,Variant Compare At Price,Image Src',
  'URL handle,Title,Description,Vendor,Published on online store,Status,Option1 name,Option1 value,SKU,Inventory tracker,Inventory quantity,Price,Compare-at price,Product image URL',
])('a Shopify export: %s', async (header) => {
  const t = await testShop();
  const { problems, rows } = await apply(t, [header, ...SHOPIFY_ROWS], { stock: 8 });
  expect(rows.map(({ row }) => row)).toEqual([2, 3, 5, 6, 7]);
  const helmet = {
    family: 'Helmet (helmet)',
    brand: 'Acme',
    img: 'https://img.example/h.jpg',
    description: 'Light & quiet\n\n• Pinlock',
    price: 9900,
    hidden: false,
  };
  expect(await catalogue(t)).toMatchObject([
    {
      ...helmet,
      name: 'Helmet - M',
      sku: '0042',
      price: 12_000,
      sale: { price: 9900 },
      optionLabel: 'M',
      onHand: 3,
    },
    { ...helmet, name: 'Helmet - L', sku: '', optionLabel: 'L', onHand: 0 },
    { name: 'Helmet - M', sku: '', family: 'Helmet (helmet-kids)', hidden: true },
    { name: 'Helmet - L', sku: '', family: 'Helmet (helmet-kids)', hidden: true },
    { name: 'Sticker', family: '', price: 0, hidden: true, onHand: 8 },
  ]);
  expect(problems.join('\n')).toMatch(
    /^3 .*Negative.*\n5 .*share the SKU.*\n6 .*share the SKU.*\n7 .*hidden.$/,
  );

  // The handle finds a part that has no SKU and a new title.
  const renamed = await apply(t, [header, SHOPIFY_ROWS[5].replace('Sticker', 'Decal')]);
  expect(renamed.rows[0].changes).toEqual([{ field: 'Name', from: 'Sticker', to: 'Decal' }]);
});

test.each([
  'ID,Type,SKU,Name,Published,Description,In stock?,Stock,Sale price,Regular price,Categories,Images,Parent,Attribute 1 value(s)',
  'ID,Typ,Artikelnummer,Name,Veröffentlicht,Beschreibung,Vorrätig?,Bestand,Angebotspreis,Regulärer Preis,Kategorien,Bilder,Übergeordnetes Produkt,Attribut 1 Wert(e)',
])('a WooCommerce export: %s', async (header) => {
  const t = await testShop();
  const file = [
    `\ufeff${header}`,
    '11,variation,GL-M,Gloves - M,1,,1,parent,,"30,50",,,id:10,M',
    '10,variable,,Gloves,1,Warm\\nDry,1,,,,"Gear > Hands\\, arms, Sale","https://img.example/a.jpg, https://img.example/b.jpg",,"M, L"',
    '12,variation,,Gloves,1,,0,,,32,,,id:10,L',
    "13,simple,OIL,'+Oil,-1,,1,6,8,10,,,,",
    '14,grouped,SET,Set,1,,1,,,,,,,',
    '15,external,EXT,Flag,1,,1,,,3,,,,',
  ];
  const { problems, notes } = await apply(t, file, { stock: 2 });
  const gloves = {
    family: 'Gloves',
    description: 'Warm\nDry',
    category: 'Hands, arms',
    img: 'https://img.example/a.jpg',
    hidden: false,
  };
  expect(await catalogue(t)).toMatchObject([
    { ...gloves, name: 'Gloves - M', optionLabel: 'M', price: 3050, onHand: 2 },
    { ...gloves, name: 'Gloves - L', optionLabel: 'L', price: 3200, onHand: 0 },
    { name: '+Oil', family: '', price: 1000, sale: { price: 800 }, onHand: 6, hidden: true },
  ]);
  expect(problems.join('\n')).toMatch(
    /^2 .*shared.*\n2 .*also in "Sale".*\n4 .*also in.*\n4 .*out of stock.*$/,
  );
  expect(notes.map(({ row }) => row)).toEqual([6, 7]);
});
