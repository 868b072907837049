import type { Generated, Selectable } from 'kysely';
import type { Tables } from '../../platform/database/tables.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    /** One row a link, however many parts use it. It stays after copying, so that a later import finds the copy. */
    picture_copies: {
      id: Generated<number>;
      /** A digest of the link, which itself may be too long for an index. */
      link_key: string;
      link: string;
      /** A `fetched` link has its copy, which has yet to take its place in the parts. */
      status: 'waiting' | 'fetched' | 'copied' | 'failed';
      copy: Generated<string>;
      reason: Generated<string>;
      attempts: Generated<number>;
      /** No instance takes a waiting link before this time, because another is working on it. */
      due_at: string;
      /** When it got its status. */
      changed_at: string;
    };
    /** The parts whose link has yet to be swapped for its copy. */
    picture_uses: { link_key: string; part_id: number };
    /** The revision of the latest swap, and that of the last other change before it. */
    picture_revisions: { revision: number; last_edit: number };
  }
}

export type CopyRow = Selectable<Tables['picture_copies']>;
