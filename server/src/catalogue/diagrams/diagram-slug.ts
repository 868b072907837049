import { addressWords } from '@motorcycle-parts/shared/platform/text/address-words';
import { rowId } from '../../platform/database/values.ts';

// Every bike has a "Cylinder head", so a slug ends in the id. That also finds a diagram after it is renamed.

export function diagramSlug({ id, name }: { id: number; name: string }): string {
  return `${addressWords(name) || 'diagram'}-${id}`;
}

export function diagramIdIn(idOrSlug: string): number {
  return rowId(idOrSlug.split('-').at(-1) ?? '');
}
