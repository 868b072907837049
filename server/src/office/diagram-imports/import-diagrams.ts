import type {
  DiagramReport,
  SheetPicture,
} from '@motorcycle-parts/shared/office/diagram-imports/diagram-import-schemas';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { addDiagram, changeDiagram } from '../../catalogue/diagrams/save-diagram.ts';
import { uploadSize } from '../../catalogue/images/upload-size.ts';
import { lockCatalogue } from '../../catalogue/parts/locks.ts';
import type { Shop } from '../../platform/shop.ts';
import { shortened } from '../imports/values/text.ts';
import { inBatches, type ListFile, reportOf } from '../list-imports/list-report.ts';
import { type Found, type Planned, planDiagrams } from './plan-diagrams.ts';
import { unitsOf } from './read-spots.ts';
import { sheetDiagrams } from './sheet-diagrams.ts';
import { pictureFinder } from './sheet-pictures.ts';

const BATCH = 10;

/** It plans under the catalogue's lock, so that two imports at once make no second copies. */
async function applyBatch(
  { db, files }: Shop,
  batch: Found[],
  all: Found[],
  taken: Set<number>,
): Promise<Planned[]> {
  const sizes = await Promise.all(batch.map(({ found }) => uploadSize(files, found?.url)));
  return db.transaction().execute(async (trx) => {
    await lockCatalogue(trx);
    const planned = await planDiagrams(trx, batch, all, taken);
    for (const [place, { outcome, id, draft }] of planned.entries()) {
      if (!draft || outcome === 'unchanged') continue;
      const sized = { ...draft, ...sizes[place] };
      if (id) await changeDiagram(trx, id, sized);
      else taken.add(await addDiagram(trx, sized));
    }
    return planned;
  });
}

/** Previews a sheet of diagrams or, with `apply`, imports it. */
export async function importDiagrams(
  shop: Shop,
  file: ListFile,
  pictures: SheetPicture[],
  apply: boolean,
): Promise<DiagramReport> {
  const { diagrams: read, headingOf, notes } = sheetDiagrams(file.rows);
  const find = await pictureFinder(
    shop.db,
    read.map(({ picture }) => picture),
    pictures,
  );
  const unitOf = unitsOf(read, headingOf);
  const diagrams = read.map((diagram) => ({
    ...diagram,
    unit: unitOf(diagram),
    found: find(diagram.picture),
  }));
  const taken = new Set<number>();
  const planned = await inBatches(
    diagrams,
    (batch) =>
      apply ? applyBatch(shop, batch, diagrams, taken) : planDiagrams(shop.db, batch, diagrams, taken),
    BATCH,
  );

  const unused = pictures.filter(({ url }) => !diagrams.some(({ found }) => found?.url === url));
  const names = shortened(unused.map(({ name }) => name).join(', '), 300);
  if (names) notes.push(`The sheet does not name these pictures: ${names}`);
  const rows = planned.map(({ id, draft, ...row }) => row);
  const links = diagrams.flatMap(({ found }, place) =>
    found?.isLink && planned[place]?.draft ? found.url : [],
  );
  return { ...reportOf(file, { rows, notes }, apply, LIMITS.importedDiagrams), links: [...new Set(links)] };
}
