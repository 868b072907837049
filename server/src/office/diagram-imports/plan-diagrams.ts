import { correctedList, spotsIn, withSpots } from '@motorcycle-parts/shared/catalogue/diagrams/diagram-list';
import {
  type NewDiagram,
  type NewDiagramItem,
  newDiagramSchema,
} from '@motorcycle-parts/shared/catalogue/diagrams/diagram-schemas';
import { referencesOf } from '@motorcycle-parts/shared/catalogue/diagrams/references';
import { describeBike, describeYears } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import type { Fitment } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import type { ListedRow } from '@motorcycle-parts/shared/office/list-imports/list-schemas';
import { counted } from '@motorcycle-parts/shared/platform/locale/locale';
import { fold } from '@motorcycle-parts/shared/platform/text/fold';
import { storedItems } from '../../catalogue/diagrams/diagram-view.ts';
import { currentModels } from '../../catalogue/fitment/merged-models.ts';
import { withoutRepeats } from '../../catalogue/fitment/store-fitment.ts';
import type { Database } from '../../platform/database/tables.ts';
import { Unreadable } from '../imports/files/unreadable.ts';
import { quoted, shortened } from '../imports/values/text.ts';
import { bikesOf, differsByBike, listOf } from './read-diagram.ts';
import { statedSize, type Unit } from './read-spots.ts';
import type { SheetDiagram } from './sheet-diagrams.ts';
import type { FoundPicture } from './sheet-pictures.ts';
import { diagramsNamed, mergedBikes, notCovered, type StoredDiagram, shareABike } from './stored-diagrams.ts';

export type Found = SheetDiagram & { unit: Unit; found: FoundPicture | undefined };

export interface Planned extends ListedRow {
  /** Of the diagram that it changes. */
  id?: number;
  draft?: NewDiagram;
}

const SHOWN_NOTES = 3;
const FIELDS: Record<string, string> = { image: 'picture', items: 'list', fitment: 'list of bikes' };

/**
 * Many bikes have a "Clutch", and one drawing may have another list for another bike. So a stored diagram is known by
 * its name and a bike. The picture decides between several, and where either side names no bike.
 */
function storedFor(
  { found }: Found,
  bikes: Fitment[],
  named: StoredDiagram[],
  all: Found[],
): StoredDiagram | undefined {
  const pictured = named.filter(({ image }) => image === found?.url);
  const same =
    pictured.find(({ fitment }) => shareABike(fitment, bikes)) ??
    pictured.find(({ fitment }) => fitment.length === 0 || bikes.length === 0);
  if (same) return same;
  const [first, second] = named.filter(
    ({ image, fitment }) => shareABike(fitment, bikes) && !all.some((rival) => rival.found?.url === image),
  );
  if (second)
    throw new Unreadable(
      'Several of your diagrams have this name and bike, and none has this picture. Rename one.',
    );
  return first;
}

function bikesInWords(bikes: Fitment[]): string {
  return shortened(bikes.map((bike) => `${describeBike(bike)} (${describeYears(bike)})`).join(', '), 200);
}

function describe(items: NewDiagramItem[], fitment: Fitment[]): string {
  const references = referencesOf(items);
  const placed = references.filter(({ spots }) => spots.length > 0).length;
  const bikes = fitment.length === 1 ? bikesInWords(fitment) : counted(fitment.length, 'bike');
  return `${bikes} · ${counted(items.length, 'row')} · ${placed} of ${counted(references.length, 'reference')} placed`;
}

async function planDiagram(
  db: Database,
  diagram: Found,
  bikes: Fitment[],
  stored: StoredDiagram | undefined,
): Promise<Omit<Planned, 'row' | 'title'>> {
  const { name, picture, found, unit } = diagram;
  const image = found?.url ?? stored?.image;
  if (!name) throw new Unreadable('It has no name.');
  if (!image)
    throw new Unreadable(
      picture
        ? `The picture ${quoted(picture)} is not among the chosen files, or its file name is used in two folders.`
        : 'It has no picture.',
    );
  const { width, height } = found ?? {};
  const size = statedSize(diagram) ?? (width && height ? { width, height } : undefined);
  const { list, notes } = listOf(diagram, unit, size);
  const before = stored ? await storedItems(db, stored.id) : [];
  const items = correctedList(before, list.length > 0 ? list : before);
  const fitment = mergedBikes(stored?.fitment ?? [], bikes);
  const { data: draft, error } = newDiagramSchema.safeParse({ name, image, fitment, items, ...size });
  if (!draft) {
    const field = String(error.issues[0]?.path.at(-1));
    throw new Unreadable(`Its ${FIELDS[field] ?? field} ${error.issues[0]?.message}.`);
  }

  const hasSpots = list.some(({ spots }) => spots.length > 0);
  const isNewPicture = stored && stored.image !== image;
  const isSameList = JSON.stringify(items) === JSON.stringify(withSpots(before, spotsIn(before)));
  const narrowed = notCovered(stored?.fitment ?? [], fitment);
  const unnamed = bikes.length > 0 ? notCovered(fitment, bikes) : [];
  const warnings = [
    narrowed.length > 0 &&
      `It replaces your diagram for ${bikesInWords(narrowed)}, and the years that the sheet leaves out lose it. To keep both, give this one another name.`,
    unnamed.length > 0 && !isSameList && `Its list also changes for ${bikesInWords(unnamed)}.`,
    !hasSpots &&
      diagram.rows.some(({ cell }) => cell('x')) &&
      'Its spots are left out, because they are in pixels and the size of the original picture is not known. Choose or copy the picture, or add the columns "Picture width" and "Picture height".',
    isNewPicture && 'Its picture is replaced, so check its spots.',
    items.length < before.length && `Its list had ${counted(before.length, 'row')}.`,
    differsByBike(diagram) &&
      'Its bikes have different parts under one reference, and every rider sees them all. Add remarks, or give each bike’s diagram its own name.',
    fitment.length === 0 && 'It names no bike, so it is on no bike’s page.',
    ...notes.slice(0, SHOWN_NOTES),
  ];
  const isSame = !isNewPicture && isSameList && JSON.stringify(fitment) === JSON.stringify(stored?.fitment);
  const change = isSame ? 'unchanged' : 'update';
  return {
    outcome: stored ? change : 'create',
    detail: describe(items, fitment) + (hasSpots ? ` · spots read as ${unit}` : ''),
    note: warnings.filter(Boolean).join(' '),
    id: stored?.id,
    draft,
  };
}

/** Plans one batch of `all`. A diagram is taken whole or not at all. `taken` has the stored ones that are spoken for. */
export async function planDiagrams(
  db: Database,
  batch: Found[],
  all: Found[],
  taken: Set<number>,
): Promise<Planned[]> {
  const stored = await diagramsNamed(
    db,
    batch.map(({ name }) => name),
  );
  const planned: Planned[] = [];
  for (const diagram of batch) {
    const key = fold(diagram.name);
    const shown = { row: diagram.rows[0]?.row ?? 0, title: shortened(diagram.name || diagram.picture, 200) };
    try {
      const bikes = withoutRepeats(await currentModels(db, bikesOf(diagram)));
      const named = stored.get(key)?.filter(({ id }) => !taken.has(id)) ?? [];
      const match = storedFor(
        diagram,
        bikes,
        named,
        all.filter(({ name }) => fold(name) === key),
      );
      if (match) taken.add(match.id);
      planned.push({ ...shown, ...(await planDiagram(db, diagram, bikes, match)) });
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      planned.push({ ...shown, outcome: 'refuse', detail: shortened(diagram.picture), note: error.message });
    }
  }
  return planned;
}
