import { randomBytes } from 'node:crypto';
import pg from 'pg';

const SERVER = process.env.TEST_DATABASE_URL;

async function run(statement) {
  const client = new pg.Client(SERVER);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** An empty database on the PostgreSQL in TEST_DATABASE_URL. Without that setting, no URL, which means SQLite. */
export async function emptyDatabase() {
  if (!SERVER) return { url: '', drop: async () => {} };
  const name = `shop_test_${randomBytes(6).toString('hex')}`;
  await run(`create database ${name}`);
  const url = new URL(SERVER);
  url.pathname = name;
  return { url: url.href, drop: () => run(`drop database ${name} with (force)`) };
}
