import { keyOf } from '@motorcycle-parts/shared/platform/text/fold';
import { splitAtHeader } from '../list-imports/list-rows.ts';
import { plainRows, type Rows } from './table-rows.ts';

const UNIT = '(px|pixels?|percent(age)?|pct|fraction)?';

/** Each column's names as `keyOf` writes them, the surest first. A column is taken by the first field that names it. */
const NAMES = {
  ref: [
    '(ref|key|index|callout|pos|position|illus|bild|rep|repere)(no|nr|num|number)?',
    'reference(no|number)?|referencia|riferimento|rif',
    'no|nr|n|item(no|nr|number)?',
    '(fig|figure)(no|nr|number)?',
  ],
  number: [
    '(oem|oe|mfr)?part(no|nr|num|number|code|ref|reference)s?|pn|sku|(teile?|art|artikel|bestell|onderdeel)(no|nr|nummer)',
    '(oem|oe)(no|nr|number|code|ref|reference)?|number|nummer|numero|code|codigo|codice|reference|itemcode',
    'item(no|number)|part',
  ],
  name: [
    '(part|item)(name|description)|description|descr?|bezeichnung|benennung|beschreibung|designation',
    'name|descripcion|descrizione|omschrijving',
    'item|part',
  ],
  quantity: [
    '(no|reqd?|required)?(qty|quantity|reqd?|required|pcs)(reqd?|required|needed|used|per[a-z]+|no)?',
    'menge|anzahl|stuck(zahl)?|stk|aantal|qte|quantite|cantidad|qta|quantita',
  ],
  remark: [
    'remarks?|notes?|comments?|bemerkung(en)?|remarques?|observaciones|opmerking',
    'serial(no|number)s?',
  ],
  diagram: ['(diagram|assembly)(name|title)?|baugruppe', 'title|section|group|name'],
  picture: ['(picture|image|img|drawing)(file|name|filename|url|link|src)?|file(name)?|bilddatei'],
  make: ['make|marke|manufacturer|brand'],
  model: ['model|modell|modele'],
  years: ['(model)?years?(range)?|yrs?|baujahre?'],
  yearFrom: ['yearfrom|(from|first|start)year|from'],
  yearTo: ['yearto|(to|last|end)year|to'],
  x: [`((hot)?spot)?(x|left)(coord(inate)?|pos(ition)?)?${UNIT}`],
  y: [`((hot)?spot)?(y|top)(coord(inate)?|pos(ition)?)?${UNIT}`],
  width: [`(box|(hot)?spot)?(width|w)${UNIT}`],
  height: [`(box|(hot)?spot)?(height|h)${UNIT}`],
  pictureWidth: [`(picture|image)width${UNIT}`],
  pictureHeight: [`(picture|image)height${UNIT}`],
};

export type Field = keyof typeof NAMES;
export type Columns = Partial<Record<Field, number>>;

const PATTERNS = [0, 1, 2, 3].flatMap((rank) =>
  Object.entries(NAMES).flatMap(([field, names]) =>
    names[rank] ? { field: field as Field, pattern: new RegExp(`^(${names[rank]})$`) } : [],
  ),
);

export function columnsNamedIn(cells: string[]): Columns {
  const keys = cells.map((cell) => keyOf(cell.replace('#', 'no')));
  const columns: Columns = {};
  for (const { field, pattern } of PATTERNS) {
    const column = field in columns ? -1 : keys.findIndex((key) => pattern.test(key));
    if (column < 0) continue;
    columns[field] = column;
    keys[column] = '';
  }
  return columns;
}

export function isHeader(cells: string[]): boolean {
  const { ref, number, name, quantity } = columnsNamedIn(cells);
  return [ref, number, name, quantity].filter((column) => column !== undefined).length > 1;
}

export interface Table {
  header: string[];
  columns: Columns;
  body: Rows;
}

export function tableOf(rows: Rows): Table | undefined {
  const table = splitAtHeader(rows, isHeader);
  return (
    table && { header: table.header, columns: columnsNamedIn(table.header), body: plainRows(table.body) }
  );
}

export type Cells = (field: Field) => string;

export function cellsOf(columns: Columns, cells: string[]): Cells {
  return (field) => cells[columns[field] ?? -1] ?? '';
}
