import type { Role } from '@motorcycle-parts/shared/users/user-schemas';
import type { Generated, Selectable } from 'kysely';
import type { Flag } from '../database/values.ts';

export type TokenKind = 'session' | 'proof' | 'owner_setup';

export interface UserTables {
  users: {
    id: Generated<number>;
    email: string;
    name: string;
    role: Role;
    password_hash: string | null;
    blocked: Generated<Flag>;
    search_text: string;
    created_at: string;
  };
  tokens: { hash: string; kind: TokenKind; user_id: number | null; expires_at: string };
}

export type UserRow = Selectable<UserTables['users']>;
