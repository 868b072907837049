import type { Role } from '@motorcycle-parts/shared/people/roles/roles';
import type { Generated, Selectable } from 'kysely';
import type { Tables } from '../../platform/database/tables.ts';
import type { Flag } from '../../platform/database/values.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    users: {
      id: Generated<number>;
      email: string;
      /** A released account has lost its address to someone who proved it, and holds a placeholder. */
      email_status: Generated<'unverified' | 'verified' | 'released'>;
      firebase_id: string | null;
      /** Firebase sign-ins from before this time, in seconds, get no session. */
      earliest_sign_in: Generated<number>;
      name: string;
      /** The folded name. Reviews are searched by it, as `search_text` would give the address away. */
      name_key: string;
      role: Role;
      password_hash: string | null;
      blocked: Generated<Flag>;
      search_text: string;
      created_at: string;
    };
  }
}

export type UserRow = Selectable<Tables['users']>;
