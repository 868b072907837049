import {
  type ExportContent,
  FIELD_LABELS,
  type Field,
} from '@motorcycle-parts/shared/office/imports/import-fields';
import { toMajor } from '@motorcycle-parts/shared/platform/money/money';
import { readParts, type StoredPart } from '../../catalogue/parts/read-parts.ts';
import { lastShelfChanges } from '../../catalogue/stock/shelf-history.ts';
import type { Database } from '../../platform/database/tables.ts';
import type { Cell } from '../../platform/http/csv.ts';
import { exportedId, PART_ID_HEADER, shopMark } from '../imports/own-format/part-id.ts';
import { STAMP_HEADER, stampOf } from '../imports/own-format/stamp.ts';

const PARTS_AT_ONCE = 1000;

interface Content {
  /** The columns after the id, SKU and name. */
  fields: Field[];
  rows(part: StoredPart): Cell[][];
}

const yesNo = (value: boolean): string => (value ? 'yes' : 'no');

const CONTENTS: Record<ExportContent, Content> = {
  parts: {
    fields: [
      ...(['brand', 'category', 'price', 'stock', 'minqty', 'hidden'] as const),
      ...(['universal', 'family', 'option', 'img', 'description'] as const),
    ],
    rows: (part) => [
      [
        ...[
          part.brand,
          part.category,
          toMajor(part.price, part.currency),
          part.onHand,
          part.minqty,
          yesNo(part.hidden),
        ],
        ...[yesNo(part.universal), part.family, part.optionLabel, part.img, part.description],
      ],
    ],
  },
  numbers: { fields: ['numbers'], rows: ({ numbers }) => numbers.map((number) => [number]) },
  fitment: {
    fields: ['make', 'model', 'yearFrom', 'yearTo', 'note'],
    rows: ({ fitment }) =>
      fitment.map((bike) => [bike.make, bike.model, bike.yearFrom, bike.yearTo, bike.note]),
  },
};

/** The header, and then the rows of a thousand parts at a time. */
export async function* exportRows(db: Database, content: ExportContent): AsyncGenerator<Cell[][]> {
  const { fields, rows } = CONTENTS[content];
  const isStamped = content === 'parts';
  const labels = (['sku', 'name', ...fields] as const).map((field) => FIELD_LABELS[field]);
  yield [[PART_ID_HEADER, ...labels, ...(isStamped ? [STAMP_HEADER] : [])]];

  const mark = await shopMark(db);
  const live = await db
    .selectFrom('parts')
    .select('id')
    .where('deleted_at', 'is', null)
    .orderBy('id')
    .execute();
  for (let at = 0; at < live.length; at += PARTS_AT_ONCE) {
    const ids = live.slice(at, at + PARTS_AT_ONCE).map(({ id }) => id);
    // The time of the last stock change is read before the stock. If a sale falls between the two reads, importing this
    // file takes it off twice, which is safer than putting sold goods back on sale.
    const counted = isStamped ? await lastShelfChanges(db, ids) : undefined;
    yield (await readParts(db, ids)).flatMap((part) => {
      const stamp = counted ? [stampOf(part, counted.get(part.id))] : [];
      return rows(part).map((cells) => [exportedId(mark, part.id), part.sku, part.name, ...cells, ...stamp]);
    });
  }
}
