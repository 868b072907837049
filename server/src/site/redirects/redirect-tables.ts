import type { RedirectSource } from '@motorcycle-parts/shared/site/redirects/redirect-schemas';
import type { Generated, Selectable } from 'kysely';
import type { Tables } from '../../platform/database/tables.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    redirects: {
      id: Generated<number>;
      /** The old path, with its query if it has one. */
      address: string;
      address_key: string;
      /** A redirect leads to this part, wherever its slug goes, or else to `target`. */
      part_id: number | null;
      target: string;
      source: RedirectSource;
      search_text: string;
      created_at: string;
    };
    missing_pages: {
      id: Generated<number>;
      address: string;
      search_text: string;
      count: number;
      seen_at: string;
    };
  }
}

export type RedirectRow = Selectable<Tables['redirects']>;
