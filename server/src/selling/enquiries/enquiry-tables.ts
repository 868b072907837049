import type { Enquiry } from '@motorcycle-parts/shared/selling/enquiries/enquiry-schemas';
import type { Generated, Selectable } from 'kysely';
import type { Tables } from '../../platform/database/tables.ts';
import type { Flag } from '../../platform/database/values.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    enquiries: {
      id: Generated<number>;
      /** Null for a visitor. */
      user_id: number | null;
      name: string;
      email: string;
      /** Whether it came from an account that had verified this address. */
      email_proven: Flag;
      /** Null unless it is about one part of the catalogue. */
      part_id: number | null;
      /** JSON: the lines that she asks about, as she wrote them. */
      lines: string;
      /** JSON: the slug and name that the diagram had, and the reference. Null unless she asked from a diagram. */
      diagram: string | null;
      bike: string;
      /** It is left out of `search_text`, because a search travels in an address. */
      vin: string;
      message: string;
      status: Enquiry['status'];
      answer: Generated<string>;
      /** The latest quote that was made for it. */
      quote_id: number | null;
      /** Who answered or closed it. */
      actor_id: number | null;
      /** A digest of who asks what. No two open enquiries have the same. */
      repeat_key: string;
      search_text: string;
      created_at: string;
      handled_at: string | null;
    };
  }
}

export type EnquiryRow = Selectable<Tables['enquiries']>;
