import type { Generated, Selectable } from 'kysely';
import type { Flag } from '../database/values.ts';

export interface PartTables {
  parts: {
    id: Generated<number>;
    slug: string;
    name: string;
    description: string;
    img: string;
    sku: string;
    brand: string;
    category: string;
    /** Minor units of the shop's currency. */
    price: number;
    minqty: number;
    on_hand: Generated<number>;
    reserved: Generated<number>;
    hidden: Flag;
    sample: Flag;
    name_key: string;
    search_text: string;
    created_at: string;
    deleted_at: string | null;
  };
}

export type PartRow = Selectable<PartTables['parts']>;
