import type { Generated, Selectable } from 'kysely';
import type { Flag } from '../database/values.ts';

export interface ReviewTables {
  reviews: {
    id: Generated<number>;
    /** Null for a sample. */
    user_id: number | null;
    name: string;
    email: string;
    part_id: number | null;
    hidden: Generated<Flag>;
    rating: number;
    comment: string;
    sample: Flag;
    search_text: string;
    created_at: string;
    deleted_at: string | null;
  };
}

export type ReviewRow = Selectable<ReviewTables['reviews']>;
