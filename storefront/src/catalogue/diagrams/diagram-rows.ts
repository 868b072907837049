import type { DiagramItem } from '@motorcycle-parts/shared/catalogue/diagrams/diagram-schemas';
import type { Reference } from '@motorcycle-parts/shared/catalogue/diagrams/references';

export type DiagramReference = Reference<DiagramItem>;

/** What a row is called: as the shop sells it, or else as the diagram's list has it. */
export function rowName({ part, name, number }: DiagramItem): string {
  return part?.name ?? (name || number);
}

/** Such as "No. 12: Washer". */
export function referenceName({ ref, items }: DiagramReference): string {
  return `No. ${ref}: ${[...new Set(items.map(rowName))].join(', ')}`;
}
