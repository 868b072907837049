import type { Generated, Selectable } from 'kysely';
import type { Tables } from '../../platform/database/tables.ts';
import type { Flag } from '../../platform/database/values.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    reviews: {
      id: Generated<number>;
      /** Null for a sample. */
      user_id: number | null;
      /** The writer's name when the review was written. If there is an account, its current name is shown instead. */
      name: string;
      email: string;
      part_id: number | null;
      hidden: Generated<Flag>;
      rating: number;
      comment: string;
      sample: Flag;
      /** The folded comment. A sample has no account, so its name is here too. */
      search_text: string;
      created_at: string;
      deleted_at: string | null;
    };
  }
}

export type StoredReview = Selectable<Tables['reviews']>;
