import { allMatch, holdsCodes, holdsWords, numberOf } from '../columns/column-values.ts';
import { type Column, columnWithKey, type Table } from '../columns/table.ts';
import { groupBy } from '../plan/known-parts.ts';
import { codeText } from '../values/sku.ts';
import { textAt } from './format.ts';
import { columnsByKeys } from './shop-exports.ts';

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
  sale: 'saleprice angebotspreis tarifpromo preciorebajado prezzoinofferta actieprijs precopromocional cenapromocyjna',
  price:
    'regularprice regularerpreis tarifregulier precionormal prezzodilistino reguliereprijs preconormal preco cena',
  category: 'categories kategorien categorias categorie categorieen kategorie',
  img: 'images bilder imagenes immagini afbeeldingen imagens',
  parent: 'parent ubergeordnetesprodukt superior genitore hoofd ascendente nadrzedny',
  brand: 'brands marken marques marcas marchi merken marki',
};
const TYPE = /^(simple|variable|variation|grouped|external)(,|$)/;
const SWITCH = /^(0|1|-1|2|notify|backorder)$/;
const UNIT = /[(（].{1,4}[)）]\s*$/;

export type WooColumns = Partial<Record<keyof typeof KEYS | 'type' | 'visibility', Column>>;

export function typeColumn(table: Table): Column | undefined {
  // "Simple" can be a kind of part in anybody's list, so more of an export must be there.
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

/** In a whole export, the columns stand at fixed distances from those that their values give away. */
function byLandmarks({ columns }: Table, visibility: Column | undefined): WooColumns {
  const at = (column: Column | undefined, distance: number): Column | undefined =>
    column && columns[column.index + distance];
  const tax = at(visibility, 5);
  if (!tax || !allMatch(tax, /^(taxable|shipping|none)$/)) return {};
  const weight = columns
    .slice(tax.index)
    .find((column) => [0, 1, 2, 3].every((n) => UNIT.test(at(column, n)?.header ?? '')));
  return {
    ...{
      name: at(visibility, -3),
      published: at(visibility, -2),
      summary: at(visibility, 1),
      description: at(visibility, 2),
    },
    ...{ inStock: at(tax, 2), stock: at(tax, 3) },
    ...{ sale: at(weight, 6), price: at(weight, 7), category: at(weight, 8), img: at(weight, 11) },
  };
}

/** In an export of some columns only, their order and values still tell the main ones apart. */
function byOrder(table: Table, type: Column, parent: Column | undefined): WooColumns {
  const items = table.rows.filter((row) => /^(simple|variation)/i.test(textAt(row, type))).slice(0, 500);
  const filled = (column: Column): number => items.filter((row) => textAt(row, column)).length / items.length;
  const isSwitch = (column: Column): boolean => filled(column) === 1 && allMatch(column, SWITCH);
  const isAmount = (column: Column): boolean =>
    !isSwitch(column) &&
    !UNIT.test(column.header) &&
    column.values.every((cell) => cell === 'parent' || numberOf(cell) !== undefined);
  const rest = table.columns.slice(type.index + 1, parent?.index).filter(({ header }) => header);
  const name = rest.find((column) => column.key !== 'sku' && holdsWords(column) && !isSkuLike(column));
  const after = rest.filter(({ index }) => index > (name?.index ?? 0));
  const firstAmount = after.find((column) => column.sample && isAmount(column))?.index ?? 0;
  const category = after.find(
    (column) =>
      column.index > firstAmount && holdsWords(column) && !isAmount(column) && !allMatch(column, SWITCH),
  );
  const amounts = after.filter(
    (column) => column.index < (category?.index ?? table.columns.length) && isAmount(column),
  );
  const price = amounts.findLast((column) => filled(column) > 0.5 && !column.values.includes('parent'));
  const before = amounts.filter(({ index }) => index < (price?.index ?? 0));
  const isCount = (column: Column): boolean => allMatch(column, /^(-?\d+|parent)$/);
  // One column of whole numbers before the price may be the stock or the sale price, so it is left to the owner.
  const stock =
    before.find((column) => column.values.includes('parent')) ?? before.slice(0, -1).find(isCount);
  const sale = stock && before.at(-1) !== stock ? before.at(-1) : undefined;
  const published = after[0] && isSwitch(after[0]) ? after[0] : undefined;
  return {
    name,
    published,
    stock,
    sale,
    price,
    category,
    img: after.find((column) => allMatch(column, /^https?:/)),
  };
}

function isSkuLike(column: Column): boolean {
  return holdsCodes(column) || allMatch(column, /^(?=.*[\d_-])[\w./-]+$|^[A-Z]+$/);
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

/** The columns, and those among them that were found without their names. */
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
  return { found: { ...placed, ...named, type, visibility }, placed };
}

/** Each attribute has a name and then its values, under headers that share its number. */
export function optionColumns({ columns }: Table): Column[] {
  const named = columns.filter(
    ({ key }) => /\d/.test(key) && /att?r[iy]bu|eigensch/.test(key) && /val|wert|waarde|wartos/.test(key),
  );
  if (named.length > 0) return named;
  const groups = groupBy(
    columns,
    ({ header }) => (!/^meta|gtin/i.test(header) && /\d+/.exec(header)?.[0]) || undefined,
  );
  return [...groups.values()].flatMap(([, values]) =>
    values && !allMatch(values, /^https?:/) ? values : [],
  );
}
