import { expectAccountsToBalance } from './books/accounts.ts';
import { expectMoneyToBalance } from './books/money.ts';
import { expectPromisesToBePaidFor } from './books/promises.ts';
import { expectPurchasesToBalance } from './books/purchases.ts';
import { expectQuotesToBalance } from './books/quotes.ts';
import { expectReturnsToBalance } from './books/returns.ts';
import { expectReverseChargeToBeUntaxed } from './books/reverse-charge.ts';
import { expectRoundsToBalance } from './books/rounds.ts';
import { expectStockToBalance } from './books/stock.ts';
import { expectSuppliesToBalance } from './books/supplies.ts';
import { expectTendersToFit } from './books/tenders.ts';
import { expectTermsToBeEarned } from './books/trade-terms.ts';

/** Each takes a function that gives all rows of a table, and the database. */
const CHECKS = [
  expectStockToBalance,
  expectSuppliesToBalance,
  expectMoneyToBalance,
  expectTendersToFit,
  expectAccountsToBalance,
  expectTermsToBeEarned,
  expectPurchasesToBalance,
  expectReturnsToBalance,
  expectPromisesToBePaidFor,
  expectRoundsToBalance,
  expectQuotesToBalance,
  expectReverseChargeToBeUntaxed,
];

/** What must be true of stock and money after any test, whatever it did. */
export async function expectBooksToBalance(db) {
  const read = new Map();
  // Each table is read once, whichever checks ask for it.
  const all = (table) =>
    read.get(table) ?? read.set(table, db.selectFrom(table).selectAll().execute()).get(table);
  for (const check of CHECKS) await check(all, db);
}

const tablesOf = new WeakMap();

/** Every row of the shop, to show that a refusal changed nothing. */
export async function everyRow(db) {
  if (!tablesOf.has(db))
    tablesOf.set(
      db,
      (await db.introspection.getTables()).map(({ name }) => name),
    );
  const tables = tablesOf.get(db).filter((name) => name !== 'rate_limits');
  const rows = await Promise.all(tables.map((name) => db.selectFrom(name).selectAll().execute()));
  return Object.fromEntries(
    tables.map((name, index) => [name, rows[index].map((row) => JSON.stringify(row)).sort()]),
  );
}
