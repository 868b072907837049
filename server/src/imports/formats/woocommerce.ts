import { columnWithKey } from '../columns/choose-columns.ts';
import type { Chosen } from '../columns/guess-columns.ts';
import type { Column, Row, Table } from '../columns/table.ts';
import { codeText } from '../values/sku.ts';
import { Draft, type Format, familyNames, type Item, lastCategory, textAt } from './format.ts';

// WooCommerce translates its column names, but not the values of the type column. In other languages than
// these the file is still recognised, and the owner is asked for the columns that matter.
const COLUMNS = {
  sku: 'sku artikelnummer ugs cod ref',
  name: 'name nom nombre nome naam',
  price:
    'regularprice regularerpreis tarifregulier precionormal prezzodilistino reguliereprijs preconormal preco',
  stock: 'stock bestand lager lagerbestand inventario magazzino voorraad estoque',
  brand: 'brands marken marques marcas marchi merken',
  category: 'categories kategorien categorias categorie categorieen',
  description: 'description beschreibung descripcion descrizione beschrijving descricao',
  img: 'images bilder imagenes immagini afbeeldingen imagens',
  published: 'published veroffentlicht publie publicado pubblicato gepubliceerd',
};
const SALE = 'saleprice angebotspreis tarifpromo preciorebajado prezzoinofferta actieprijs precopromocional';
const SUMMARY =
  'shortdescription kurzbeschreibung descriptioncourte descripcioncorta brevedescrizione kortebeschrijving descricaocurta';
const IN_STOCK = 'instock vorratig enstock eninventario inmagazzino opvoorraad emestoque';
const PARENT = 'parent ubergeordnetesprodukt superior genitore hoofd ascendente';
const TYPE = /^(simple|variable|variation|grouped|external)(,|$)/i;

function typeColumn(table: Table): Column | undefined {
  // "Simple" can be a kind of part in anybody's list, so more of an export must be there.
  if (!columnWithKey(table, `id ${PARENT} regularprice`)) return undefined;
  const top = table.rows.slice(0, 20);
  return table.columns.find(
    (column) => top.filter((row) => TYPE.test(textAt(row, column))).length > top.length / 2,
  );
}

/** Lists have commas between their values, and \, within one. */
function firstOf(list: string): string {
  return (
    list
      .split(/(?<!\\),/)[0]
      ?.replaceAll('\\,', ',')
      .trim() ?? ''
  );
}

function parentFinder(table: Table, chosen: Chosen, type: Column | undefined): (row: Row) => Row | undefined {
  const code = ({ cells }: Row, column: Column | undefined): string =>
    column ? codeText(cells[column.index]) : '';
  const [id, sku] = [columnWithKey(table, 'id'), chosen.get('sku')?.[0]];
  const parents = new Map<string, Row>();
  for (const row of table.rows.filter((each) => /^variable/i.test(textAt(each, type)))) {
    for (const key of [code(row, sku), `id:${code(row, id)}`]) if (key) parents.set(key, row);
  }
  const variation = table.rows.find((row) => /^variation/i.test(textAt(row, type)));
  const column =
    columnWithKey(table, PARENT) ??
    table.columns.find((each) => variation && each !== sku && parents.has(code(variation, each)));
  return (row) => parents.get(code(row, column));
}

function items(table: Table, chosen: Chosen): Item[] {
  const type = typeColumn(table);
  const [id, sale, summary, inStock] = ['id', SALE, SUMMARY, IN_STOCK].map((keys) =>
    columnWithKey(table, keys),
  );
  const options = table.columns.filter(
    ({ key }) => /\d/.test(key) && /att?ribu|eigensch/.test(key) && /val|wert|waarde/.test(key),
  );
  const [name, published, stock] = (['name', 'published', 'stock'] as const).map(
    (field) => chosen.get(field)?.[0],
  );
  const parentOf = parentFinder(table, chosen, type);
  const handleOf = (row: Row): string => textAt(row, id) || String(row.number);
  const parents = table.rows.flatMap((row) => parentOf(row) ?? []);
  const families = familyNames(new Map(parents.map((parent) => [handleOf(parent), textAt(parent, name)])));

  return table.rows.flatMap((row): Item | [] => {
    const kind = textAt(row, type).toLowerCase();
    if (/^(grouped|external)/.test(kind)) {
      const what = kind.startsWith('grouped') ? 'A group of other products' : 'A link to another shop';
      table.notes.push({
        row: row.number,
        column: type?.name ?? '',
        message: `${what} is not a part, and is left out.`,
      });
    }
    if (/^(variable|grouped|external)/.test(kind)) return [];

    const parent = parentOf(row);
    const draft = new Draft(row, chosen);
    const warnings: Item['warnings'] = [];
    const option = options.flatMap((column) => firstOf(textAt(row, column)) || []).join(' / ');
    if (parent) {
      // With three attributes or more, every variation has its parent's bare name.
      const title = textAt(parent, name);
      if (option && [title, ''].includes(draft.get('name'))) draft.set('name', `${title} - ${option}`);
      draft.inherit(parent, ['name', 'description', 'brand', 'category', 'img']);
    }
    if (!draft.get('description')) draft.set('description', textAt(parent ?? row, summary));
    draft.change('description', (cell) =>
      typeof cell === 'string'
        ? cell.replace(/\\\\n|\r?\n?\\n/g, (found) => (found === '\\\\n' ? '\\n' : '\n'))
        : cell,
    );
    draft.set('category', lastCategory(firstOf(draft.get('category'))));
    draft.set('brand', firstOf(draft.get('brand')));
    if (draft.get('stock') === 'parent') {
      draft.change('stock', () => '');
      warnings.push({
        column: stock?.name ?? '',
        message: 'Its stock is shared with other variations, and counts as blank.',
      });
    }
    if (sale && textAt(row, sale)) {
      warnings.push({
        column: sale.name,
        message: `On sale at ${textAt(row, sale)} in WooCommerce. The regular price is imported.`,
      });
    }
    if (/downloadable|virtual/.test(kind)) {
      warnings.push({
        column: type?.name ?? '',
        message: 'A download or a service arrives as an ordinary part.',
      });
    }
    const unpublished = [row, parent ?? row].some((each) => /^(0|-1|2)$/.test(textAt(each, published)));
    if (unpublished) draft.set('published', '0');
    return {
      number: row.number,
      cells: draft.cells,
      source: textAt(row, id) && `woocommerce:${textAt(row, id)}`,
      ...(parent && { family: families.get(handleOf(parent)), option }),
      soldOut: textAt(row, inStock) === '0',
      warnings,
    };
  });
}

export const woocommerce: Format = {
  label: 'WooCommerce export',
  recognises: (table) => typeColumn(table) !== undefined,
  columns: COLUMNS,
  items,
};
