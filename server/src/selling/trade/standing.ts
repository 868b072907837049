import { toMajor } from '@motorcycle-parts/shared/platform/money/money';
import type {
  Application,
  Standing,
  TradeAccount,
  TradeAccountFilter,
} from '@motorcycle-parts/shared/selling/trade/trade-schemas';
import { type Expression, type SelectQueryBuilder, type SqlBool, sql } from 'kysely';
import type { UserRow } from '../../people/users/user-tables.ts';
import { termsView, userView } from '../../people/users/users.ts';
import type { Database, Tables } from '../../platform/database/tables.ts';
import { holdsWords } from '../../platform/database/text.ts';
import { creditOf } from '../orders/account-credit.ts';
import { billingAddressOf } from '../orders/addresses.ts';
import { liveOrders } from '../orders/find-orders.ts';
import { type ApplicationRow, applicationOf } from './applications.ts';

const APPLICANTS = sql`select user_id from trade_applications where status = 'pending'`;

export const HAS_ACCOUNT = sql<SqlBool>`(users.trade = 1
  or exists (select 1 from orders where user_id = users.id and on_account = 1)
  or exists (select 1 from account_payments where user_id = users.id))`;

const STAGES: Record<NonNullable<TradeAccountFilter['stage']>, Expression<SqlBool>> = {
  applied: sql`users.id in (${APPLICANTS})`,
  trading: sql`users.trade = 1 and users.account_stopped = 0`,
  stopped: sql`users.account_stopped = 1`,
};

/** Applicants, trade customers, and those whose stop has outlasted their terms. An index holds the last two. */
const IS_LISTED = sql<SqlBool>`users.id in (
  select id from users where trade = 1 or account_stopped = 1 union all ${APPLICANTS}
)`;

export function tradeAccounts(
  db: Database,
  { q, stage }: TradeAccountFilter,
): SelectQueryBuilder<Tables, 'users', UserRow> {
  const rows = db.selectFrom('users').selectAll().where(IS_LISTED);
  const inStage = stage ? rows.where(STAGES[stage]) : rows;
  return q ? inStage.where(holdsWords('search_text', q)) : inStage;
}

function applicationView({
  user_id,
  vat_number,
  billing_address,
  created_at,
  ...others
}: ApplicationRow): Application {
  return {
    ...others,
    vatNumber: vat_number,
    billingAddress: billingAddressOf({ billing_address }),
    createdAt: created_at,
  };
}

/** The account's own number, or else that of its latest order. */
export async function phoneOf(db: Database, { id, phone }: UserRow): Promise<string> {
  if (phone) return phone;
  const orders = liveOrders(db).where('user_id', '=', id).where('phone', '!=', '');
  return (await orders.orderBy('id', 'desc').limit(1).executeTakeFirst())?.phone ?? '';
}

export async function standingOf(db: Database, user: UserRow, currency: string): Promise<Standing> {
  const application = await applicationOf(db, user.id);
  const account = await db
    .selectFrom('users')
    .select('id')
    .where('id', '=', user.id)
    .where(HAS_ACCOUNT)
    .executeTakeFirst();
  const { balance, onOrder, available } = account
    ? await creditOf(db, user)
    : { balance: 0, onOrder: 0, available: 0 };
  return {
    ...(user.trade && { trade: termsView(user, currency) }),
    application: application ? applicationView(application) : null,
    hasAccount: Boolean(account),
    stopped: Boolean(user.account_stopped),
    credit: {
      balance: toMajor(balance, currency),
      onOrder: toMajor(onOrder, currency),
      available: toMajor(available, currency),
    },
    currency,
    billingAddress: user.trade ? billingAddressOf(user) : null,
    phone: user.trade ? await phoneOf(db, user) : user.phone,
  };
}

export async function tradeAccountView(db: Database, user: UserRow, currency: string): Promise<TradeAccount> {
  const group = await db
    .selectFrom('price_groups')
    .select('name')
    .where('id', '=', user.price_group_id)
    .executeTakeFirst();
  return {
    ...userView(user, currency),
    ...(await standingOf(db, user, currency)),
    priceGroup: group?.name ?? null,
  };
}
