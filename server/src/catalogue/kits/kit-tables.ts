import type { KitLine } from '@motorcycle-parts/shared/catalogue/kits/kit-schemas';
import type { Generated, Selectable } from 'kysely';
import type { Tables } from '../../platform/database/tables.ts';
import type { Flag } from '../../platform/database/values.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    kits: {
      id: Generated<number>;
      name: string;
      name_key: string;
      note: Generated<string>;
      hidden: Generated<Flag>;
      sample: Generated<Flag>;
      /** JSON: `KitLine[]`. A deleted part keeps its row, so every id here still has one. */
      lines: string;
    };
  }
}

export type KitRow = Selectable<Tables['kits']>;

export function linesOf(kit: KitRow): KitLine[] {
  return JSON.parse(kit.lines);
}
