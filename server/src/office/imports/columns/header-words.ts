import type { Field } from '@motorcycle-parts/shared/office/imports/import-fields';
import { fold } from '@motorcycle-parts/shared/platform/text/fold';
import { type Cell, rawText } from '../files/sheet.ts';
import { priceKind, reductionOf } from './price-words.ts';

/** Each field's usual column names, without case, accents, spaces or punctuation. Earlier lists win. */
const NAMES: Record<
  Exclude<
    Field,
    | 'price'
    | 'sale'
    | 'compareAt'
    | 'saleFrom'
    | 'saleUntil'
    | 'cost'
    | 'numbers'
    | 'images'
    | 'barcode'
    | 'weight'
    | `supplier${string}`
  >,
  string[]
> = {
  sku: [
    'sku skus skucode skuno skunumber productsku itemsku partsku oursku stockcode ugs',
    'partno partnumber partnum partnr partcode pn itemno itemnumber itemnr itemcode productcode productno productnumber article articleno articlenumber articlecode artno artnr artikelnr artikelnummer teilenummer bestellnummer kodebarang kodeproduk артикул 品番',
    'code ref reference refno referenceno referencenumber referencia codigo codice kode kod catno catalogno catalogueno catalognumber suppliercode supplierpartno suppliersku vendorsku',
    'mpn mfrpartno mfgpartno manufacturerpartnumber itemid productid partid',
  ],
  name: [
    'name title productname itemname partname partsname producttitle itemtitle articlename bezeichnung artikelbezeichnung artikelname produktname designation nom nombre nome naam nazwa nazev nama namabarang namaproduk наименование название 商品名 品名',
    'product item part artikel produkt produit producto prodotto produto articulo libelle',
  ],
  stock: [
    'stock onhand qtyonhand quantityonhand stockonhand onhandqty onhandcurrent stockqty stockquantity stocklevel stockcount qtyinstock quantityinstock inventory inventoryqty inventoryquantity soh qoh bestand lagerbestand voorraad existencias giacenza estoque stok skladem stanmagazynowy остаток 在庫',
    'qty quantity instock available availableqty qtyavailable quantityavailable maxqty count menge anzahl lager quantite cantidad quantita quantidade aantal ilosc jumlah количество',
  ],
  brand: [
    'brand brandname marke marque marca merk merek бренд',
    'manufacturer maker mfr mfg hersteller fabricant fabricante produttore producent производитель',
    'vendor',
  ],
  category: [
    'category categories productcategory kategorie categorie categoria kategori warengruppe категория',
    'producttype parttype productgroup group type',
  ],
  description: [
    'description desc descr productdescription itemdescription partdescription longdescription beschreibung descripcion descrizione descricao omschrijving beschrijving opis deskripsi описание',
    'shortdescription details',
  ],
  img: [
    'img image images imageurl imagelink imagesrc picture pictureurl photo photourl bild bildurl imagen immagine foto gambar',
  ],
  minqty: ['minqty'],
  hidden: ['hidden'],
  published: ['published active visible enabled'],
  family: ['family'],
  option: ['option variant sizeorcolour'],
  universal: ['universal'],
  make: ['make bikemake vehiclemake motorcyclemake fitsmake bikebrand fahrzeugmarke fahrzeughersteller'],
  model: [
    'model models bikemodel vehiclemodel motorcyclemodel fitsmodel modelname modell modele modelo modello',
  ],
  years: ['year years modelyear modelyears yearrange fitsyears baujahr annee annees ano anos anno tahun'],
  yearFrom: ['yearfrom fromyear startyear yearstart firstyear beginyear baujahrvon', 'from start von'],
  yearTo: ['yearto toyear endyear yearend lastyear baujahrbis', 'to end until bis'],
  note: ['fitmentnote fitmentnotes', 'note notes position comment comments remark remarks'],
  categoryPath: ['categorypath categorytree breadcrumb breadcrumbs kategoriepfad'],
  alts: ['alt alttext alttexts imagealt imagealttext imagealttexts picturealt'],
  supersededBy: ['supersededby supersededto supercededby replacedby replacementsku ersetztdurch nachfolger'],
  breaks: ['quantityprices quantitybreaks qtybreaks pricebreaks breaks tierprices bulkprices staffelpreise'],
  taxClass: ['taxclass taxclassname vatclass taxcategory steuerklasse'],
  shippingClass: ['shippingclass deliveryclass versandklasse'],
  backorder: [
    'backorder backorders backorderable backordersallowed allowbackorder allowbackorders specialorder continuesellingwhenoutofstock',
  ],
  leadDays: ['leaddays leadtime leadtimedays leadtimeindays leadtimeweeks wiederbeschaffungszeit'],
  bin: ['bin binlocation binname binno binnumber shelf shelflocation picklocation lagerplatz lagerfach'],
  reorderAt: ['reorderat reorderlevel reorderpoint minstock minimumstock meldebestand mindestbestand'],
  reorderTo: ['reorderto orderupto maxstock maximumstock targetstock sollbestand hochstbestand'],
  supplies: ['suppliers supplies'],
};

const NUMBERS =
  /^(oem?|oem?(part)?(no|nr|numbers?|nummern?|refs?|references?|codes?)|(cross|x)(refs?|references?)(no|numbers?)?|interchange(no|numbers?)?|(alt|alternate|alternative|other)(part)?(no|numbers?)|equivalents?|vergleichsnummern?)\d*$/;
const PICTURE = '(img|images?|pictures?|photos?|bild|bilder|imagen|immagine|foto|gambar)(urls?|links?|src)?';
const WEIGHT = '(weight|wt|gewicht|poids|peso|waga|hmotnost|vikt|berat|вес|重量)';
const SALE =
  '(date)?(sale|special|offer|promo|promotion|discount|angebot|aktion)(price|spreis)?(valid)?(date)?';

/** The fields whose columns have too many names to list. */
const PATTERNS: [Field, RegExp][] = [
  ['numbers', NUMBERS],
  ['saleFrom', new RegExp(`^${SALE}(from|starts?|begins?|von|ab)(date|on|at)?$`)],
  ['saleUntil', new RegExp(`^${SALE}(until|till|to|through|ends?|expires|expiry|bis)(date|on|at)?$`)],
  [
    'images',
    new RegExp(
      `^((additional|more|other|extra|gallery|weitere)${PICTURE}\\d*|${PICTURE}\\d+(url|link)?|gallery|(image|picture)urls|pictures|photos)$`,
    ),
  ],
  [
    'barcode',
    /^(meta(alg|wpm|ts)?|variant|product|item)?(barcodes?|gtin.*|(ean\d*|upca?)+|codebarres?|codigodebarras|strichcode|штрихкод)(code|no|nr|number|nummer)?$/,
  ],
  [
    'weight',
    new RegExp(
      `^(variant|item|product|unit|net|gross|shipping)?(grams|${WEIGHT}(value)?(in|en)?(k?gs?|gr|(kilo)?gramm?s?|lbs?|pounds|oz|ounces|к?г)?)$`,
    ),
  ],
];
const DATE_HINT = /(ddmmy+|mmddy+|yyyymmdd)$/;
const LANGUAGE_SUFFIX = /[\s_-](en|de|fr|es|it|nl|pt|id|pl|ru)$/;

/** Matches names such as "Seller SKU", but not those such as "Parent SKU", which hold another part's SKU. */
const SOME_SKU =
  /^(?!.*(parent|related|old|new|associated|replace|count|type|name|desc|price|qty|status)).*\bsku\b/;

/** Matches brackets that change a name's meaning: "Qty (per box)" is not the stock, nor "SKU (old)" the SKU. */
const OTHER_THING = /[([].*\b(min|minimum|max|maximum|pack|box|carton|order|incoming|reserved|old|parent)\b/;

export function headerKey(header: string): string {
  return fold(header)
    .replaceAll('#', 'no')
    .replace(/[^\p{L}\p{N}]/gu, '');
}

const RANKS = new Map(
  Object.entries(NAMES).flatMap(([field, lists]) =>
    lists.flatMap((list, rank) =>
      list.split(' ').map((name) => [headerKey(name), { field: field as Field, rank }] as const),
    ),
  ),
);

interface Meaning {
  field: Field;
  rank: number;
}

/** Reads a header such as "SKU / Part Number", if all of its known names mean the same field. */
function sharedMeaning(text: string): Meaning | undefined {
  const [first, ...others] = text.split(/[/|]| or /).flatMap((name) => RANKS.get(headerKey(name)) ?? []);
  return others.every(({ field }) => field === first?.field) ? first : undefined;
}

/** What a column of this name usually holds. The lower the rank, the surer. */
export function meaningOf(header: string): Meaning | undefined {
  const text = fold(header);
  const key = headerKey(text);
  const [patterned] = PATTERNS.find(([, pattern]) => pattern.test(key.replace(DATE_HINT, ''))) ?? [];
  if (patterned) return { field: patterned, rank: 0 };
  const bare = text.replace(/[([].*[)\]]/, '').replace(LANGUAGE_SUFFIX, '');
  const known = RANKS.get(key) ?? RANKS.get(headerKey(bare));
  if (known) return /^(sku|stock)$/.test(known.field) && OTHER_THING.test(text) ? undefined : known;
  if (priceKind(header) ?? reductionOf(header)) return { field: 'price', rank: 0 };
  const shared = sharedMeaning(bare);
  // Only a SKU or a name is accepted this way, because "Qty / Pack" is not the stock, nor "Make / Model" the make.
  if (shared?.field === 'sku' || shared?.field === 'name') return { ...shared, rank: shared.rank + 0.5 };
  return SOME_SKU.test(text.replaceAll('_', ' ')) ? { field: 'sku', rank: 1.5 } : undefined;
}

/** How many different fields a row names, which is how the header is told from titles and data. */
export function knownHeaders(row: readonly Cell[]): number {
  const texts = row.map(rawText).filter((text) => text && text.length <= 60);
  return new Set(texts.flatMap((text) => meaningOf(text)?.field ?? [])).size;
}
