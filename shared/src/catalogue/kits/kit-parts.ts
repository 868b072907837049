import type { KitLine } from './kit-schemas.ts';

/** The ids of the lines' parts and of their alternatives, each once. */
export function partIdsOf(lines: Pick<KitLine, 'partId' | 'alternatives'>[]): string[] {
  return [...new Set(lines.flatMap((line) => [line, ...line.alternatives]).map(({ partId }) => partId))];
}
