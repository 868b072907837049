import { toMajor } from '@motorcycle-parts/shared/platform/money/money';
import { sum } from '@motorcycle-parts/shared/platform/money/share';
import type {
  Debtor,
  DebtorFilter,
  DebtorTotals,
} from '@motorcycle-parts/shared/selling/statements/debtor-schemas';
import { AGE_LABELS, AGES } from '@motorcycle-parts/shared/selling/statements/statement-wording';
import type { RawBuilder, SelectQueryBuilder, SqlBool } from 'kysely';
import { sql } from 'kysely';
import type { UserRow } from '../../people/users/user-tables.ts';
import { shopToday } from '../../platform/calendar/shop-today.ts';
import { inChunks } from '../../platform/database/in-chunks.ts';
import type { Database, Tables } from '../../platform/database/tables.ts';
import { holdsWords } from '../../platform/database/text.ts';
import { csvPieces } from '../../platform/http/csv.ts';
import { shopCurrency } from '../../platform/money/currency.ts';
import type { Overdue } from './ages.ts';
import { agesView, daysOverdue, overdueSums } from './ages.ts';

interface DebtorRow
  extends Overdue,
    Pick<
      UserRow,
      'id' | 'name' | 'company' | 'email' | 'search_text' | 'credit_limit' | 'trade' | 'account_stopped'
    > {
  sort_name: string;
  balance: number;
  overdue: number;
  /** Of the oldest overdue invoice, or else today. */
  due_on: string;
  /** Empty if never. */
  reminded_on: string;
}

interface Debtors {
  rows: SelectQueryBuilder<Tables & { debtors: DebtorRow }, 'debtors', DebtorRow>;
  currency: string;
  view: (row: DebtorRow) => Debtor;
}

function overdueItems(db: Database, today: string): SelectQueryBuilder<Tables, 'account_items', object> {
  return db.selectFrom('account_items').where(sql<SqlBool>`open > 0`).where('due_on', '<', today);
}

/** The accounts whose balance is not 0. It is one statement, so that their figures agree. */
function debtorTable(db: Database, today: string): RawBuilder<DebtorRow> {
  const late = overdueItems(db, today)
    .select(overdueSums(today))
    .select(['user_id', sql`sum(open)`.as('overdue'), sql`min(due_on)`.as('due_on')])
    .groupBy('user_id');
  const sums = ['overdue', 'upTo30', 'upTo60', 'upTo90', 'over90'].map(
    (name) => sql`coalesce(${sql.ref(`late.${name}`)}, 0) as ${sql.ref(name)}`,
  );
  return sql`(
    select users.id, name, company, email, search_text, credit_limit, trade, account_stopped, balance, ${sql.join(sums)},
      case when company = '' then name_key else lower(company) end as sort_name,
      coalesce(late.due_on, ${today}) as due_on,
      (select coalesce(max(day), '') from statement_mails where user_id = users.id and kind = 'reminder') as reminded_on
    from (
      select user_id, sum(amount) as balance from (
        select user_id, sum(total) as amount from account_items group by user_id
        union all select user_id, -sum(amount) from account_payments group by user_id
      ) as halves group by user_id
    ) as balances
    join users on users.id = balances.user_id
    left join ${late} as late on late.user_id = users.id
    where balance <> 0
  )`;
}

export async function findDebtors(db: Database, { q, standing }: DebtorFilter = {}): Promise<Debtors> {
  const [today, currency] = [await shopToday(db), await shopCurrency(db)];
  let rows: Debtors['rows'] = db.selectFrom(debtorTable(db, today).as('debtors')).selectAll();
  if (q) rows = rows.where(holdsWords('search_text', q));
  if (standing === 'overdue') rows = rows.where('overdue', '>', 0);
  if (standing === 'credit') rows = rows.where('balance', '<', 0);
  const view = (row: DebtorRow): Debtor => ({
    _id: String(row.id),
    name: row.name,
    company: row.company,
    email: row.email,
    balance: toMajor(row.balance, currency),
    ...agesView(row.balance, row, currency),
    daysOverdue: daysOverdue(row.due_on, today),
    creditLimit: toMajor(row.credit_limit, currency),
    trade: Boolean(row.trade),
    stopped: Boolean(row.account_stopped),
    remindedOn: row.reminded_on || null,
  });
  return { rows, currency, view };
}

export async function debtorTotals(db: Database): Promise<DebtorTotals> {
  const { rows, currency } = await findDebtors(db);
  const all = await rows.execute();
  const owing = all.filter(({ balance }) => balance > 0);
  const total = (name: keyof Overdue | 'balance'): number => sum(owing, (row) => row[name]);
  const late = {
    upTo30: total('upTo30'),
    upTo60: total('upTo60'),
    upTo90: total('upTo90'),
    over90: total('over90'),
  };
  return {
    accounts: all.length,
    overdueAccounts: owing.filter(({ overdue }) => overdue > 0).length,
    creditAccounts: all.length - owing.length,
    owed: toMajor(total('balance'), currency),
    ...agesView(total('balance'), late, currency),
    credit: toMajor(
      sum(all, ({ balance }) => Math.max(-balance, 0)),
      currency,
    ),
  };
}

export async function countOverdueAccounts(db: Database): Promise<number> {
  const { count } = await overdueItems(db, await shopToday(db))
    .select(sql<number>`count(distinct user_id)`.as('count'))
    .executeTakeFirstOrThrow();
  return count;
}

export async function debtorsCsv(db: Database, filter: DebtorFilter): Promise<AsyncIterable<string>> {
  const { rows, currency, view } = await findDebtors(db, filter);
  const debtors = await rows.orderBy('sort_name').orderBy('id').execute();
  return csvPieces(
    [
      'Company',
      'Customer',
      'E-mail',
      'Currency',
      'Balance',
      'Overdue',
      ...AGES.map((age) => AGE_LABELS[age]),
      'Days overdue',
      'Credit limit',
      'Stopped',
      'Reminded',
    ],
    inChunks(debtors),
    (chunk) =>
      chunk
        .map(view)
        .map((each) => [
          each.company,
          each.name,
          each.email,
          currency,
          each.balance,
          each.overdue,
          ...AGES.map((age) => each.ages[age]),
          each.daysOverdue,
          each.creditLimit,
          each.stopped ? 'yes' : 'no',
          each.remindedOn,
        ]),
  );
}
