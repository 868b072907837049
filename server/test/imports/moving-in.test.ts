import { expect, test } from 'vitest';
import { writeParts } from '../../src/catalogue/parts/write-parts.ts';
import { applyImport, beginApplying } from '../../src/office/imports/apply-import.ts';
import { testShop } from '../support/shop.ts';
import { apply, catalogue, exported, leadsTo, preview, stored } from './support.ts';

const link = (name) => `https://img.example/${name}.jpg`;
const picture = (name, alt = '') => ({ url: link(name), alt });

const SHOPIFY = [
  `grips,Grips,Parts > Controls,Grips,Tag,true,Black,G-B,20,2,2,'0012345678905,453.592,${link('b')},2,Side,`,
  `grips,,,,,,Red,G-R,20,2,,4.55E+12,0,${link('a')},1,"Front, left",${link('red')}`,
  `grips,,,,,,,,,,,,,${link('red')},3,In red,`,
  'grips,,,,,,,,,,,,,picture.jpg,4,,',
  'ölkanne,Oil Can,Uncategorized,,,true,Default Title,OC,5,1,,gtin:4006381333931,,,,,',
];
const OLD_HEADER =
  'Handle,Title,Product Category,Type,Tags,Published,Option1 Value,Variant SKU,Variant Price,Variant Inventory Qty,Cost per item,Variant Barcode,Variant Grams,Image Src,Image Position,Image Alt Text,Variant Image';

test.each([
  OLD_HEADER,
  'URL handle,Title,Product category,Type,Tags,Published on online store,Option1 value,SKU,Price,Inventory quantity,Cost per item,Barcodes,Weight value (grams),Product image URL,Image position,Image alt text,Variant image URL',
])('Shopify brings its details and addresses: %s', async (header) => {
  const t = await testShop();
  const result = await apply(t, [header, ...SHOPIFY]);
  const [front, side, red] = [picture('a', 'Front, left'), picture('b', 'Side'), picture('red', 'In red')];
  const categoryPath = ['Parts', 'Controls', 'Grips'];
  expect(await catalogue(t)).toMatchObject([
    { categoryPath, images: [front, side, red], cost: 200, barcode: '0012345678905', weight: 454 },
    { categoryPath, images: [red, front, side], cost: null, barcode: '', weight: null },
    { categoryPath: [], images: [], barcode: '4006381333931' },
  ]);
  expect(result.problems.join('\n')).toMatch(
    /^2 .*"picture.jpg".*\n3 .*"picture.jpg".*\n3 .*barcode.*damaged.*$/,
  );
  expect(result).toMatchObject({
    unusedColumns: ['Tags'],
    oldAddresses: 2,
    pictureHosts: [{ host: 'img.example', pictures: 3 }],
  });
  expect(await leadsTo(t, '/collections/all/products/grips?variant=1')).toMatch(/\/parts\/grips-black$/);
  expect(await leadsTo(t, '/products/%C3%B6lkanne')).toMatch(/\/parts\/oil-can$/);
  expect(await leadsTo(t, '/collections/grips')).toMatch(/\/categories\/parts\/controls\/grips$/);
  expect(await t.db.selectFrom('picture_copies').select('link').execute()).toEqual([]);
});

test('unchanged parts get their addresses and copies, and a link does not replace its copy', async () => {
  const t = await testShop();
  const file = [OLD_HEADER, ...SHOPIFY];
  await apply(t, file);
  await t.db.deleteFrom('redirects').execute();
  const again = await stored(t, file);
  expect(again).toMatchObject({ actions: ['unchanged', 'unchanged', 'unchanged'], oldAddresses: 2 });
  await applyImport(t.db, await beginApplying(t.db, again.id, null, { copyPictures: true }));
  expect(await leadsTo(t, '/products/grips')).toMatch(/grips-black$/);
  const queued = await t.db.selectFrom('picture_copies').select('link').orderBy('link').execute();
  expect(queued).toEqual(['a', 'b', 'red'].map((name) => ({ link: link(name) })));

  const withLinks = await exported(t);
  await t.db
    .updateTable('picture_copies')
    .set({ status: 'copied', copy: '/a.webp' })
    .where('link', '=', link('a'))
    .execute();
  const swapped = (await catalogue(t)).map(({ id, images }) => ({
    id,
    images: images.map(({ url, alt }) => ({ url: url === link('a') ? '/a.webp' : url, alt })),
  }));
  await t.db.transaction().execute((trx) => writeParts(trx, swapped));
  for (const same of [file, withLinks]) {
    expect(await preview(t, same)).toMatchObject({
      actions: again.actions,
      newerInShop: 0,
      oldAddresses: 0,
      pictureHosts: [{ pictures: 2 }],
    });
  }
  const { rows } = await apply(t, [...file, `grips,,,,,,,,,,,,,${link('new')},5,,`]);
  expect(rows[0].changes).toEqual([{ field: 'Pictures', from: '3', to: '4 (1 new)' }]);
  expect((await catalogue(t))[0].images).toEqual([...swapped[0].images, picture('new')]);
});

test.each([
  [
    'ID,Type,SKU,"GTIN, UPC, EAN, or ISBN",Name,Stock,Weight (lbs),Regular price,Categories,Images,Parent,Attribute 1 value(s),Cost of goods',
    227,
  ],
  [
    'ID,Typ,Artikelnummer,"GTIN, UPC, EAN oder ISBN",Name,Bestand,Gewicht (kg),Regulärer Preis,Kategorien,Bilder,Übergeordnetes Produkt,Attribut 1 Wert(e),Meta: _wc_cog_cost',
    500,
  ],
])('WooCommerce brings its details, and variations inherit them: %s', async (header, weight) => {
  const t = await testShop();
  const { problems } = await apply(t, [
    header,
    `10,variable,GL,,Rider's Gloves 2.0,,.5,,"Gear, Gear > Hands &amp; arms","${link('a')}, ${link('b')}",,"M, L",4`,
    `11,variation,GL-M,4006381333931,Rider's Gloves 2.0,1,,30,,${link('b')},GL,M,`,
    "12,variation,GL-L,,Rider's Gloves 2.0,1,,30,,,GL,L,5",
    '14,simple,B,,Öl,1,,9,Uncategorized,,,,',
    '13,simple,A,,Öl,1,,9,Oils,,,,',
  ]);
  const gloves = { weight, categoryPath: ['Gear', 'Hands & arms'] };
  expect(problems).toEqual([]);
  expect(await catalogue(t)).toMatchObject([
    { ...gloves, images: [picture('b'), picture('a')], barcode: '4006381333931', cost: 400 },
    { ...gloves, images: [picture('a'), picture('b')], barcode: '', cost: 500 },
    { categoryPath: [] },
    { categoryPath: ['Oils'] },
  ]);
  const [{ slug }, , later, earlier] = await catalogue(t);
  for (const [from, to] of Object.entries({
    '/product/riders-gloves-2-0/': slug,
    '/product/ol/': earlier.slug,
    '/product/oel-2/': later.slug,
    '/product-category/gear/hands-arms/': 'gear/hands-arms',
    '/product-category/gear/': 'gear',
  }))
    expect(await leadsTo(t, from)).toMatch(new RegExp(`/${to}$`));
});

test("Magento's pictures come from the old shop's address, which is remembered", async () => {
  const t = await testShop();
  const file = [
    'sku,store_view_code,product_type,categories,name,weight,visibility,price,url_key,base_image,base_image_label,additional_attributes,qty,additional_images,additional_image_labels,hide_from_product_page,configurable_variations',
    'JK-M,,simple,,Jacket M,2.0000,Not Visible Individually,80,jacket-m,no_selection,,"cost=41.500000,ean=4006381333931",2,,,,',
    'JK,,configurable,"Default Category/Gear,Default Category/Gear/Wet\\/Dry,Default Category/Sale",Jacket,,"Catalog, Search",,jacket,/j/k/a.jpg,Front,,0,"/j/k/a.jpg,/j/k/b.jpg,/j/k/c.jpg",",Back,",/j/k/c.jpg,"sku=JK-M,size=M"',
  ];
  const { said, problems, optionalQuestions } = await apply(t, file, { oldShop: 'https://old.example/' });
  const images = [
    { url: 'https://old.example/media/catalog/product/j/k/a.jpg', alt: 'Front' },
    { url: 'https://old.example/media/catalog/product/j/k/b.jpg', alt: 'Back' },
  ];
  expect(await catalogue(t)).toMatchObject([
    { images, categoryPath: ['Gear', 'Wet/Dry'], weight: 907, cost: 4150, barcode: '4006381333931' },
  ]);
  expect([said, problems, optionalQuestions]).toEqual([
    [expect.stringMatching(/taken as pounds/)],
    [expect.stringMatching(/not also in "Sale"/)],
    [],
  ]);
  expect(await leadsTo(t, '/gear/jacket.html')).toMatch(/\/parts\/jacket-m$/);
  expect(await preview(t, file)).toMatchObject({ actions: ['unchanged'], optionalQuestions: [] });
  expect((await preview(t, file, { weightUnit: 'kg' })).rows[0].changes).toEqual([
    { field: 'Weight', from: '907 g', to: '2000 g' },
  ]);
});

test.each([
  'Product ID;Active (0/1);Name *;Categories (x,y,z...);Price tax excluded;Wholesale price;Reference #;EAN13;UPC;Weight;Quantity;Additional shipping cost;Image URLs (x,y,z...);Image alt texts (x,y,z...)',
  "ID;Actif (0/1);Nom *;Catégories (x,y,z...);Prix HT;Prix d'achat;Référence;EAN-13;UPC;Poids;Quantité;Frais de port;URL des images (x,y,z...);Textes alternatifs (x,y,z...)",
])("PrestaShop's template brings its details: %s", async (header) => {
  const t = await testShop();
  await apply(t, [
    header,
    `17;1;Seal;Home,Home/Forks/Seals;20.00;11.00;FS;;012345678905;0.25;6;3;${link('a')},${link('b')};One,Two`,
  ]);
  expect(await catalogue(t)).toMatchObject([
    {
      images: [picture('a', 'One'), picture('b', 'Two')],
      categoryPath: ['Forks', 'Seals'],
      cost: 1100,
      barcode: '012345678905',
      weight: 250,
    },
  ]);
  for (const old of ['/seals/17-3-fork-seal.html', '/index.php?id_product=17&controller=product'])
    expect(await leadsTo(t, old)).toMatch(/\/parts\/seal$/);
});
