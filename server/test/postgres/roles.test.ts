import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { lockUser } from '../../src/people/users/users.ts';
import { ok, testShop } from '../support/shop.ts';

/** Holds a lock on the user until each call waits for it, so that all are past the access check before any ends. */
async function raceFor(t, user, calls) {
  const waiting = async () => {
    const { rows } = await sql`
      select pid from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'
    `.execute(t.db);
    return rows.length;
  };
  const answers = [];
  await t.db.transaction().execute(async (gate) => {
    await lockUser(gate, user.id);
    for (const call of calls) {
      answers.push(call());
      await expect.poll(waiting).toBe(answers.length);
    }
  });
  return (await Promise.all(answers)).map(({ body }) => body.code ?? 'done');
}

test('of two admins who demote each other at the same moment, one stays', async () => {
  const t = await testShop();
  const second = await t.user('admin');
  const outcomes = await raceFor(t, t.admin, [
    () => t.admin.put(`/user/role/${second.email}`, { role: 'manager' }),
    () => second.delete(`/user/admin/${t.admin.email}`),
  ]);
  expect(outcomes).toEqual(['done', 'last_admin']);
  expect(await ok(t.admin.get('/user', { filter: { role: 'admin' } }))).toHaveLength(1);
});

test('a customer who is joining the team at that moment is not blocked', async () => {
  const t = await testShop();
  const manager = await t.user('manager');
  const outcomes = await raceFor(t, t.customer, [
    () => t.admin.put(`/user/role/${t.customer.email}`, { role: 'staff' }),
    () => manager.put(`/user/blocked/${t.customer.email}`),
  ]);
  expect(outcomes).toEqual(['done', 'is_team']);
});
