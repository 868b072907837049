import type { Engine, Statements } from '../column-types.ts';

/**
 * Each sort of the orders has an index that also tells the tab, so that a count or a late page reads no order. SQLite's
 * are not partial, because it would take any partial one for a quicker way through the whole table.
 */
function sortsOfOrders(engine: Engine): string[] {
  const keys = {
    // SQLite also searches this one in place of the table. PostgreSQL refuses an entry of more than 2,704 bytes.
    name: engine === 'sqlite' ? 'search_text, id, fulfilment_status' : 'substr(search_text, 1, 500), id',
    email: 'email, id, fulfilment_status',
    payment: 'payment_status, id, fulfilment_status',
    goods: 'goods_total, id, fulfilment_status',
    total: 'grand_total, id, fulfilment_status',
    // SQLite counts with the last one made, so that is the smallest.
    stage: 'fulfilment_status, id',
  };
  return Object.entries(keys).map(([name, key]) => {
    const columns = engine === 'sqlite' ? `(${key}, deleted_at)` : `(${key}) where deleted_at is null`;
    return `create index orders_by_${name} on orders ${columns}`;
  });
}

/**
 * Open orders are left out, so that placing and paying do not wait for it. A database that lacks the extension, or may
 * not add it, finds the same orders more slowly.
 */
const TRIGRAMS = `do $$ begin
  create extension if not exists pg_trgm;
  create index orders_words on orders using gin (search_text gin_trgm_ops)
    with (gin_pending_list_limit = 256) where fulfilment_status <> 'open';
exception when insufficient_privilege or feature_not_supported or undefined_file or undefined_object then null;
end $$`;

export const longLists: Statements = (_types, engine) => [
  ...sortsOfOrders(engine),
  'create index mails_failed on mails (id) where last_error is not null',
  'create index refunds_order on refunds (order_id)',
  'create index payment_problems_open on payment_problems (order_id) where resolved_at is null',
  'create index purchase_lines_part on purchase_lines (part_id)',
  'create index users_name on users (name_key, id)',
  'create index users_trade on users (id) where trade = 1 or account_stopped = 1',
  'create index withdrawals_email on withdrawals (email)',
  'create index trade_applications_status on trade_applications (status)',
  'drop index reviews_author',
  'create index reviews_author on reviews (user_id, part_id, id, hidden, deleted_at)',
  'drop index orders_on_account',
  `create index orders_on_account on orders (user_id, fulfilment_status, grand_total, credited_total)
    where on_account = 1`,

  ...(engine === 'postgres' ? [TRIGRAMS, 'analyze orders'] : []),
];
