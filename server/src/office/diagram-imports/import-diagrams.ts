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
import { type ListFile, reportOf } from '../list-imports/list-report.ts';
import { type Found, type Planned, planDiagrams } from './plan-diagrams.ts';
import { unitsOf } from './read-spots.ts';
import { sheetDiagrams } from './sheet-diagrams.ts';
import { pictureFinder } from './sheet-pictures.ts';

/** It plans under the catalogue's lock, so that two imports at once make no second copies. */
async function applyDiagrams({ db, config }: Shop, diagrams: Found[]): Promise<Planned[]> {
  const sizes = new Map<string | undefined, Awaited<ReturnType<typeof uploadSize>>>();
  for (const { found } of diagrams) sizes.set(found?.url, await uploadSize(config, found?.url));
  return db.transaction().execute(async (trx) => {
    await lockCatalogue(trx);
    const planned = await planDiagrams(trx, diagrams);
    for (const { outcome, id, draft } of planned) {
      if (!draft || outcome === 'unchanged') continue;
      const sized = { ...draft, ...sizes.get(draft.image) };
      await (id ? changeDiagram(trx, id, sized) : addDiagram(trx, sized));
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
  const { diagrams: read, headingOf } = sheetDiagrams(file.rows);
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
  const planned = await (apply ? applyDiagrams(shop, diagrams) : planDiagrams(shop.db, diagrams));

  const unused = pictures.filter(({ url }) => !diagrams.some(({ found }) => found?.url === url));
  const names = shortened(unused.map(({ name }) => name).join(', '), 300);
  const notes = names ? [`The sheet does not name these pictures: ${names}`] : [];
  const rows = planned.map(({ id, draft, ...row }) => row);
  const links = diagrams.flatMap(({ found }, place) =>
    found?.isLink && planned[place]?.draft ? found.url : [],
  );
  return { ...reportOf(file, { rows, notes }, apply, LIMITS.importedDiagrams), links: [...new Set(links)] };
}
