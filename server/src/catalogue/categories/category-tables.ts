import type { Generated, Selectable } from 'kysely';
import type { Tables } from '../../platform/database/tables.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    categories: {
      id: Generated<number>;
      parent_id: number | null;
      name: string;
      /** The folded name. It and the slug are unique among a parent's children, which the catalogue's lock ensures. */
      name_key: string;
      slug: string;
      description: Generated<string>;
      img: Generated<string>;
      revision: number;
    };
    /** What a category was before a rename, a move or a merge. */
    old_category_addresses: { path_key: string; address: string; name_key: string; category_id: number };
  }
}

export type CategoryRow = Selectable<Tables['categories']>;
