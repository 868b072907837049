import { allMatch } from '../columns/column-values.ts';
import { type Column, columnWithKey, type Table } from '../columns/table.ts';
import { groupByFilled } from '../plan/known-parts.ts';
import { codeText } from '../values/sku.ts';
import { textAt } from './format.ts';
import { columnsByKeys } from './shop-exports.ts';
import { byLandmarks, byOrder, isSkuLike } from './woocommerce-places.ts';

// WooCommerce translates its column names, but keeps their order, and translates few of their values.

const KEYS = {
  id: 'id identyfikator',
  sku: 'sku artikelnummer ugs cod ref',
  name: 'name nom nombre nome naam nazwa',
  published: 'published veroffentlicht publie publicado pubblicato gepubliceerd opublikowano',
  summary:
    'shortdescription kurzbeschreibung descriptioncourte descripcioncorta brevedescrizione kortebeschrijving descricaocurta krotkiopis',
  description: 'description beschreibung descripcion descrizione beschrijving descricao opis',
  inStock: 'instock vorratig enstock eninventario inmagazzino opvoorraad emestoque',
  stock: 'stock bestand lager lagerbestand inventario magazzino voorraad estoque stanmagazynowy',
  backorder:
    'backordersallowed lieferruckstandeerlaubt autoriserlescommandesdeproduitsenrupture permitirreservasdeproductosagotados nabestellingentoestaan',
  sale: 'saleprice angebotspreis tarifpromo preciorebajado prezzoinofferta actieprijs precopromocional cenapromocyjna',
  saleFrom:
    'datesalepricestarts datumandemangebotspreisbeginnt datededebutdepromo diaenqueempiezaelpreciorebajado',
  saleUntil:
    'datesalepriceends datumandemangebotspreisendet datedefindepromo diaenqueterminaelpreciorebajado',
  taxStatus: 'taxstatus steuerstatus',
  taxClass: 'taxclass steuerklasse classedetva clasedeimpuesto belastingklasse',
  shippingClass: 'shippingclass versandklasse classedexpedition clasedeenvio verzendklasse',
  price:
    'regularprice regularerpreis tarifregulier precionormal prezzodilistino reguliereprijs preconormal preco cena',
  category: 'categories kategorien categorias categorie categorieen kategorie',
  img: 'images bilder imagenes immagini afbeeldingen imagens',
  parent: 'parent ubergeordnetesprodukt superior genitore hoofd ascendente nadrzedny',
  brand: 'brands marken marques marcas marchi merken marki',
  slug: 'slug postname',
};
const TYPE = /^(simple|variable|variation|grouped|external)(,|$)/;

type WooColumns = Partial<Record<keyof typeof KEYS | 'visibility' | 'weight', Column>>;

export function typeColumn(table: Table): Column | undefined {
  // "Simple" could be a value in any list, so the table must show another sign of being a WooCommerce export.
  const isNamed = columnWithKey(table, `id ${KEYS.parent} regularprice`) !== undefined;
  const top = table.rows.slice(0, 20);
  return table.columns.find((column) => {
    const kinds = top
      .map((row) => textAt(row, column))
      .filter((kind) => TYPE.test(isNamed ? kind.toLowerCase() : kind));
    const followsId = column.index === 1 && allMatch(table.columns[0] as Column, /^\d+$/);
    return kinds.length > top.length / 2 && (isNamed || followsId || kinds.includes('variation'));
  });
}

/** The column in which a variation names a variable product, by SKU or as id:12. */
function parentByValues(table: Table, type: Column, sku: Column | undefined): Column | undefined {
  const ofType = (kind: RegExp): Table['rows'] => table.rows.filter((row) => kind.test(textAt(row, type)));
  const skus = new Set(ofType(/^variable/i).map(({ cells }) => codeText(sku && cells[sku.index])));
  const [variation] = ofType(/^variation/i);
  return table.columns.find((column) => {
    const text = codeText(variation?.cells[column.index]);
    return column !== sku && text && (skus.has(text) || /^id:\d+$/.test(text));
  });
}

/** Finds the export's columns. `placed` holds those that were found by position or contents, not by name. */
export function wooColumns(table: Table, type: Column): { found: WooColumns; placed: WooColumns } {
  const named = columnsByKeys(table, KEYS);
  const [before, next] = [table.columns[type.index - 1], table.columns[type.index + 1]];
  const visibility = table.columns.find((column) => allMatch(column, /^(visible|catalog|search|hidden)$/));
  const landmarks = byLandmarks(table, visibility);
  const isSku = next && next !== named.name && (landmarks.name ? next !== landmarks.name : isSkuLike(next));
  const sku = named.sku ?? (isSku ? next : undefined);
  const parent = named.parent ?? parentByValues(table, type, sku);
  const ordered = named.price || landmarks.price || named.stock ? {} : byOrder(table, type, parent);
  const id = before && allMatch(before, /^\d+$/) ? before : undefined;

  const taken = Object.values(named);
  const placed = Object.fromEntries(
    [{ id, sku, parent }, ordered, landmarks]
      .flatMap((each) => Object.entries(each))
      .filter(([role, column]) => column && !(role in named) && !taken.includes(column)),
  );
  return { found: { ...placed, ...named, visibility }, placed };
}

/** Each attribute has a name and then its values, under headers that share its number. */
export function optionColumns({ columns }: Table): Column[] {
  const named = columns.filter(
    ({ key }) => /\d/.test(key) && /att?r[iy]bu|eigensch/.test(key) && /val|wert|waarde|wartos/.test(key),
  );
  if (named.length > 0) return named;
  const groups = groupByFilled(
    columns,
    ({ header }) => (!/^meta|gtin/i.test(header) && /\d+/.exec(header)?.[0]) || undefined,
  );
  return [...groups.values()].flatMap(([, values]) =>
    values && !allMatch(values, /^https?:/) ? values : [],
  );
}
