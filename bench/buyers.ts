import { issueToken } from '../server/src/people/sessions/tokens.ts';
import { insertUser } from '../server/src/people/users/users.ts';
import type { Database } from '../server/src/platform/database/tables.ts';

/** Adds sixteen accounts and gives their tokens. The first is an admin's. */
export async function buyers(db: Database, size: number): Promise<string[]> {
  const tokens: string[] = [];
  for (let number = 0; number < 16; number++) {
    const user = await insertUser(db, {
      name: 'Test Rider',
      email: `rider-${size}-${number}@example.com`,
      role: number ? 'customer' : 'admin',
      password_hash: null,
    });
    tokens.push(await issueToken(db, 'session', user?.id ?? null));
  }
  return tokens;
}
