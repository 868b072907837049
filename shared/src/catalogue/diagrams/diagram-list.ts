import { z } from 'zod';
import { LIMITS } from '../../platform/api/limits.ts';
import { keyOf } from '../../platform/text/fold.ts';
import { diagramItemSchema, type NewDiagramItem, type Spot } from './diagram-schemas.ts';
import { referencesOf } from './references.ts';

const listRowSchema = diagramItemSchema.pick({
  ref: true,
  number: true,
  name: true,
  quantity: true,
  remark: true,
});

export const pastedListSchema = z.object({
  text: z.string().max(LIMITS.diagramListText, `must be at most ${LIMITS.diagramListText} characters`),
});

export const diagramListSchema = z.object({
  rows: z.array(listRowSchema),
  notes: z.array(z.string()).describe('The rows that were left out or may be misread, and why'),
});

export type ListRow = z.output<typeof listRowSchema>;
export type DiagramList = z.output<typeof diagramListSchema>;

/** Spreadsheets drop the zero of 01 and write 6:1 as 6:01, so a reference counts without such zeros. */
export function withoutZeros(ref: string): string {
  return ref.replace(/(?<![\d.])0+(?=\d)/g, '');
}

/** The same for every spelling of a reference. */
export function refKey(ref: string): string {
  return withoutZeros(ref).toLowerCase();
}

/** Spells each reference as its first row does, and gives that row the spots. */
export function withSpots(
  rows: Omit<NewDiagramItem, 'spots'>[],
  spotsOf: (key: string) => Spot[],
): NewDiagramItem[] {
  const spellings = new Map<string, string>();
  return rows.map(({ ref, partId, number, name, quantity, remark }) => {
    const key = refKey(ref);
    const first = spellings.get(key);
    spellings.set(key, first ?? ref);
    return { ref: first ?? ref, partId, number, name, quantity, remark, spots: first ? [] : spotsOf(key) };
  });
}

/** Looks up the spots of these rows by `refKey`. */
export function spotsIn(items: { ref: string; spots: Spot[] }[]): (key: string) => Spot[] {
  const keyed = referencesOf(items.map(({ ref, spots }) => ({ ref: refKey(ref), spots })));
  const spots = new Map(keyed.map((reference) => [reference.ref, reference.spots]));
  return (key) => spots.get(key) ?? [];
}

/** A corrected list keeps the parts that were picked for its rows, and the spots that it does not give itself. */
export function correctedList(
  before: NewDiagramItem[],
  rows: (ListRow & { spots?: Spot[] })[],
): NewDiagramItem[] {
  const rowKey = ({ ref, number, name }: ListRow): string => `${refKey(ref)}\n${keyOf(number || name)}`;
  // A saved row takes the number of its part if it had none, so it is also known by its name.
  const picked = new Map(
    before.flatMap((row) =>
      row.partId ? [row, { ...row, number: '' }].map((each) => [rowKey(each), row] as const) : [],
    ),
  );
  const [given, kept] = [spotsIn(rows.map((row) => ({ spots: [], ...row }))), spotsIn(before)];
  return withSpots(
    rows.map((row) => {
      const { partId = null, number = '', name = '' } = picked.get(rowKey(row)) ?? {};
      return { ...row, partId, number: row.number || number, name: row.name || name };
    }),
    (key) => (given(key).length > 0 ? given(key) : kept(key)),
  );
}
