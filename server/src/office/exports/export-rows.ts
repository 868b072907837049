import type { ExportContent, Field } from '@motorcycle-parts/shared/office/imports/import-fields';
import { decimalsOf } from '@motorcycle-parts/shared/platform/money/currencies';
import { toMajor } from '@motorcycle-parts/shared/platform/money/money';
import { lastShelfChanges } from '../../catalogue/stock/shelf-history.ts';
import { inChunks } from '../../platform/database/in-chunks.ts';
import type { Database } from '../../platform/database/tables.ts';
import type { Cell } from '../../platform/http/csv.ts';
import { headerOf, type PartInCells, readPartsInCells } from '../imports/own-format/cells.ts';
import { exportedId, PART_ID_HEADER, shopMark } from '../imports/own-format/part-id.ts';
import { STAMP_HEADER, stampOf } from '../imports/own-format/stamp.ts';
import { joinBreaks } from '../imports/values/breaks.ts';

const PARTS_AT_ONCE = 200;

interface Content {
  /** The columns after the id, SKU and name. */
  columns: (Field | typeof STAMP_HEADER)[];
  rows(part: PartInCells, stamp: string): Cell[][];
}

const yesNo = (value: boolean): string => (value ? 'yes' : 'no');

function partRow(part: PartInCells, stamp: string): Cell[] {
  const { cells, currency, cost } = part;
  return [
    ...[
      part.brand,
      part.category,
      toMajor(part.price, currency),
      part.onHand,
      part.minqty,
      yesNo(part.hidden),
    ],
    ...[yesNo(part.universal), part.family, part.optionLabel, cells.img, part.description, stamp],
    ...[cells.categoryPath, cells.images, cells.alts, part.barcode, part.weight],
    ...[cost === null ? null : toMajor(cost, currency), cells.supersededBy],
    ...[cells.sale === null ? null : toMajor(cells.sale, currency), cells.saleFrom, cells.saleUntil],
    joinBreaks(part.breaks, (price) => toMajor(price, currency).toFixed(decimalsOf(currency))),
    ...[part.taxClass, part.shippingClass],
    ...[yesNo(part.backorder), part.leadDays, part.bin, part.reorderAt, part.reorderTo, cells.supplies],
  ];
}

/** Other programs read these files by the places of their columns, so new ones go at the end. */
const CONTENTS: Record<ExportContent, Content> = {
  parts: {
    columns: [
      ...(['brand', 'category', 'price', 'stock', 'minqty', 'hidden'] as const),
      ...(['universal', 'family', 'option', 'img', 'description', STAMP_HEADER] as const),
      ...(['categoryPath', 'images', 'alts', 'barcode', 'weight', 'cost', 'supersededBy'] as const),
      ...(['sale', 'saleFrom', 'saleUntil', 'breaks', 'taxClass', 'shippingClass'] as const),
      ...(['backorder', 'leadDays', 'bin', 'reorderAt', 'reorderTo', 'supplies'] as const),
    ],
    rows: (part, stamp) => [partRow(part, stamp)],
  },
  numbers: { columns: ['numbers'], rows: ({ numbers }) => numbers.map((number) => [number]) },
  fitment: {
    columns: ['make', 'model', 'yearFrom', 'yearTo', 'note'],
    rows: ({ fitment }) =>
      fitment.map((bike) => [bike.make, bike.model, bike.yearFrom, bike.yearTo, bike.note]),
  },
};

/** The header, and then the rows of some parts at a time. */
export async function* exportRows(db: Database, content: ExportContent): AsyncGenerator<Cell[][]> {
  const { columns, rows } = CONTENTS[content];
  const isStamped = columns.includes(STAMP_HEADER);
  const headers = (['sku', 'name', ...columns] as const).map((each) =>
    each === STAMP_HEADER ? each : headerOf(each),
  );
  yield [[PART_ID_HEADER, ...headers]];

  const mark = await shopMark(db);
  const live = await db
    .selectFrom('parts')
    .select('id')
    .where('deleted_at', 'is', null)
    .orderBy('id')
    .execute();
  for await (const chunk of inChunks(live, PARTS_AT_ONCE)) {
    const ids = chunk.map(({ id }) => id);
    // The time of the last stock change is read before the stock. If a sale falls between the two reads, importing this
    // file takes it off twice, which is safer than putting sold goods back on sale.
    const counted = isStamped ? await lastShelfChanges(db, ids) : undefined;
    yield [...(await readPartsInCells(db, ids, content === 'parts' ? [] : ids)).values()].flatMap((part) => {
      const stamp = counted ? stampOf(part, counted.get(part.id)) : '';
      return rows(part, stamp).map((cells) => [exportedId(mark, part.id), part.sku, part.name, ...cells]);
    });
  }
}
