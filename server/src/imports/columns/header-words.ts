import type { Field } from '@motorcycle-parts/shared/imports/import-fields';
import { fold } from '../../database/text.ts';
import { type Cell, rawText } from '../files/sheet.ts';

/** Each field's usual column names, without case, accents, spaces or punctuation. Earlier lists win. */
const NAMES: Record<Exclude<Field, 'price'>, string[]> = {
  sku: [
    'sku skus skucode skuno skunumber productsku itemsku partsku oursku stockcode ugs',
    'partno partnumber partnum partnr partcode pn itemno itemnumber itemnr itemcode productcode productno productnumber article articleno articlenumber articlecode artno artnr artikelnr artikelnummer teilenummer bestellnummer kodebarang kodeproduk артикул 品番',
    'code ref reference refno referencia codigo codice kode kod catno catalogno catalogueno catalognumber suppliercode supplierpartno suppliersku vendorsku',
    'mpn mfrpartno mfgpartno manufacturerpartnumber itemid productid partid',
  ],
  name: [
    'name title productname itemname partname partsname producttitle itemtitle articlename bezeichnung artikelbezeichnung artikelname produktname designation nom nombre nome naam nazwa nama namabarang namaproduk наименование название 商品名 品名',
    'product item part artikel produkt produit producto prodotto produto articulo libelle',
  ],
  stock: [
    'stock onhand qtyonhand quantityonhand stockonhand onhandqty onhandcurrent stockqty stockquantity stocklevel stockcount qtyinstock quantityinstock inventory inventoryqty inventoryquantity soh qoh bestand lagerbestand voorraad existencias giacenza estoque stok остаток 在庫',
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
  numbers: [],
  universal: ['universal'],
  make: ['make bikemake vehiclemake motorcyclemake fitsmake bikebrand fahrzeugmarke fahrzeughersteller'],
  model: [
    'model models bikemodel vehiclemodel motorcyclemodel fitsmodel modelname modell modele modelo modello',
  ],
  years: ['year years modelyear modelyears yearrange fitsyears baujahr annee annees ano anos anno tahun'],
  yearFrom: ['yearfrom fromyear startyear yearstart firstyear beginyear baujahrvon', 'from start von'],
  yearTo: ['yearto toyear endyear yearend lastyear baujahrbis', 'to end until bis'],
  note: ['fitmentnote fitmentnotes', 'note notes position comment comments remark remarks'],
};

const NUMBERS =
  /^(oem?|oem?(part)?(no|nr|numbers?|nummern?|refs?|references?|codes?)|(cross|x)(refs?|references?)(no|numbers?)?|interchange(no|numbers?)?|(alt|alternate|alternative|other)(part)?(no|numbers?)|equivalents?|vergleichsnummern?)\d*$/;
const LANGUAGE_SUFFIX = /[\s_-](en|de|fr|es|it|nl|pt|id|pl|ru)$/;

const PRICE =
  /pric(e|ing)|preis|prix|precio|prezzo|preco|prijs|\bpris\b|\bcena\b|harga|цена|価格|\p{Sc}|^(usd|eur|gbp)$/u;
const RETAIL =
  /retail|\b(msrp|rrp|srp|uvp|vk|pvp|list|sell|selling|regular|jual|vente|venta|public)\b|listprice|listenpreis|verkauf|verkoop|розни/;
const COST =
  /\bcosts?\b|costprice|unitcost|dealer|wholesale|purchas|supplier|einkauf|handler|inkoop|\b(dlr|trade|jobber|distributor|net|nett|buy|buying|imp|import|landed|fob|your|ek|hek|beli|modal|grosir|achat|cout|coste|costo|compra)\b|закуп|опт/;
const OFFER =
  /\b(sale|special|offer|promo|discount|discounted|old|was|previous|compare|map|min|total|shipping)\b/;
const NOT_AN_AMOUNT =
  /\b(date|code|group|currency|name|no|number|pack|qty|quantity|weight|stock|sku|ref)\b|%/;

export type PriceKind = 'retail' | 'plain' | 'offer' | 'cost';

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

export function priceKind(header: string): PriceKind | undefined {
  const words = fold(header.replace(/([a-z])([A-Z])/g, '$1 $2'))
    .replaceAll('_', ' ')
    .replace(/\b(\w)\.(?=\w\b)/g, '$1');
  if (words.length > 50 || /\d[.,]\d|\p{Sc}\s*\d/u.test(words) || NOT_AN_AMOUNT.test(words)) return undefined;
  const isPrice = PRICE.test(words);
  const isAlone = !/\s/.test(words.replace(/\(.*\)/, '').trim());
  if (COST.test(words)) {
    return isPrice || /cost/.test(words) || (isAlone && !/supplier/.test(words)) ? 'cost' : undefined;
  }
  if (OFFER.test(words)) return isPrice ? 'offer' : undefined;
  if (RETAIL.test(words) && (isPrice || isAlone || /retail|msrp|rrp|uvp|\bvk\b/.test(words))) return 'retail';
  return isPrice ? 'plain' : undefined;
}

/** What a column of this name usually holds. The lower the rank, the surer. */
export function meaningOf(header: string): { field: Field; rank: number } | undefined {
  const text = fold(header);
  const key = headerKey(text);
  if (NUMBERS.test(key)) return { field: 'numbers', rank: 0 };
  const bare = headerKey(text.replace(/[([].*[)\]]/, '').replace(LANGUAGE_SUFFIX, ''));
  return RANKS.get(key) ?? RANKS.get(bare) ?? (priceKind(header) && { field: 'price', rank: 0 });
}

/** How many different fields a row names, which is how the header is told from titles and data. */
export function knownHeaders(row: Cell[]): number {
  const texts = row.map(rawText).filter((text) => text && text.length <= 60);
  return new Set(texts.flatMap((text) => meaningOf(text)?.field ?? [])).size;
}
