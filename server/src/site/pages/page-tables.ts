import type { PageKind } from '@motorcycle-parts/shared/site/pages/page-address';
import type { Generated, Selectable } from 'kysely';
import type { Tables } from '../../platform/database/tables.ts';
import type { Flag } from '../../platform/database/values.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    pages: {
      id: Generated<number>;
      kind: PageKind;
      slug: string;
      title: string;
      body: string;
      /** Set while the body is plain text, as `PUT /texts` takes it, and not Markdown. */
      is_plain: Generated<Flag>;
      picture: Generated<string>;
      topic: Generated<string>;
      day: Generated<string>;
      hidden: Generated<Flag>;
      sample: Generated<Flag>;
      version: Generated<number>;
      updated_at: string;
    };
  }
}

export type PageRow = Selectable<Tables['pages']>;
