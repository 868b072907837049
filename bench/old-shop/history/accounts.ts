import { sum } from '@motorcycle-parts/shared/platform/money/share';
import { issueInvoice, TERMS_DAYS } from './paper.ts';
import { mail, OWNER_ID, type Person } from './people.ts';
import { record, type Sale, type World } from './sale.ts';

const MONTH = 30;

/** A workshop's account. Each month it pays what is due and gets a statement. Every seventh pays two months late. */
export class Account {
  readonly holder: Person;
  readonly #id: number;
  readonly #world: World;
  #unpaid: { sale: Sale; item: { open: number; due_on: string } }[] = [];

  constructor(world: World, holder: Person, id: number) {
    this.#world = world;
    this.holder = holder;
    this.#id = id;
    world.time.after(MONTH, () => this.#closeMonth());
  }

  charge(sale: Sale): void {
    const { time } = this.#world;
    const { id: order_id, grand_total: total } = sale.order;
    const invoice_id = issueInvoice(this.#world, sale).id;
    const item = {
      invoice_id,
      user_id: this.#id,
      order_id,
      due_on: time.today(TERMS_DAYS),
      total,
      open: total,
    };
    time.put('account_items', item);
    Object.assign(sale.order, { account_invoiced: 1, account_due: total });
    this.#unpaid.push({ sale, item });
  }

  #closeMonth(): void {
    const { time } = this.#world;
    const entry = { user_id: this.#id, day: time.today(), actor_id: OWNER_ID };
    const dueBy = time.today(this.#id % 7 === 2 ? -2 * MONTH : 0);
    const paid = this.#unpaid.filter(({ item }) => item.due_on <= dueBy);
    this.#unpaid = this.#unpaid.slice(paid.length);
    const amount = sum(paid, ({ item }) => item.open);
    if (amount > 0) {
      const transfer = { amount, tender: 'transfer', reference: 'A sample transfer' } as const;
      time.add('account_payments', { ...entry, ...transfer, created_at: time.now() });
    }
    for (const { sale, item } of paid) {
      const data = { method: 'account', amount: item.open } as const;
      record(this.#world, sale, { type: 'order.paid', data, actorId: null });
      Object.assign(sale.order, { account_due: 0, payment_status: 'paid' });
      item.open = 0;
    }
    if (this.#unpaid.length > 0) {
      time.add('statement_mails', { ...entry, kind: 'statement' });
      mail(time, this.holder.email, 'Your statement');
    }
    time.after(MONTH, () => this.#closeMonth());
  }
}
