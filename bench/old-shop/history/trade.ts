import { nth } from '../../catalogue.ts';
import { Account } from './accounts.ts';
import { enquire, quote, review } from './messages.ts';
import { OWNER_ID, type Person, samplePerson, signUp } from './people.ts';
import { refund, sendBack } from './returns.ts';
import { fillBasket, place, type Sale, type World } from './sale.ts';
import { dispute, expire, pay, send } from './steps.ts';

export type Size = Record<'parts' | 'orders' | 'customers' | 'reviews', number>;

function sendAndLookAfter(world: World, sale: Sale): void {
  const { time } = world;
  const { id } = sale.order;
  time.after(1 + time.below(2), () => {
    send(world, sale);
    if (id % 43 === 3) time.after(5, () => sendBack(world, sale));
    else if (id % 67 === 5) time.after(3, () => refund(world, sale));
    if (id % 997 === 7 && sale.intentId) dispute(world, sale, true);
    if (id % 53 === 1) {
      const note = { order_id: id, text: 'A sample note.', author_id: OWNER_ID };
      time.add('order_notes', { ...note, created_at: time.now() });
    }
  });
}

function sell(world: World, buyer: Person): void {
  const { time } = world;
  const fate = time.random();
  const sale = place(world, buyer, fillBasket(world), fate < 0.25 ? 'in_advance' : 'card');
  const paid = (method: 'card' | 'offline'): void => {
    pay(world, sale, method);
    sendAndLookAfter(world, sale);
  };
  if (fate < 0.06) {
    time.after(3, () => expire(world, sale));
    if (fate < 0.005) time.after(20, () => Object.assign(sale.order, { deleted_at: time.now() }));
  } else if (fate < 0.25) time.after(2, () => paid('offline'));
  else paid('card');
}

function sellOnAccount(world: World, account: Account): void {
  const sale = place(world, account.holder, fillBasket(world), 'account');
  world.time.after(1, () => {
    send(world, sale);
    account.charge(sale);
  });
}

/** The last orders stay open at any scale, so that every tab has some. */
function leaveOpen(world: World, buyer: Person, index: number): void {
  const basket = fillBasket(world);
  const soldOut = world.shelves.parts.filter(({ backorder }) => backorder);
  if (index % 4 === 0) basket.set(nth(soldOut, index), 1);
  const sale = place(world, buyer, basket, index % 4 === 1 ? 'in_advance' : 'card');
  if (index % 4 !== 1) pay(world, sale, 'card');
  if (index % 100 === 2) dispute(world, sale, false);
}

/** Puts five years of customers, orders and messages on the timeline. */
export function planTrade(world: World, size: Size): void {
  const { time } = world;
  const customers: Person[] = [];
  const accounts: Account[] = [];
  const anyCustomer = (): Person => nth(customers, time.below(customers.length));
  time.spread(size.customers, (number) => {
    const person = signUp(time, number);
    customers.push(person);
    if (person.company) accounts.push(new Account(world, person, person.id as number));
  });

  const firstOpen = size.orders - Math.max(8, Math.round(size.orders / 1000));
  time.spread(size.orders, (index) => {
    if (index >= firstOpen) leaveOpen(world, anyCustomer(), index - firstOpen);
    else if (index % 10 === 9)
      sellOnAccount(world, nth(accounts, Math.floor(time.random() ** 2 * accounts.length)));
    else if (index % 5 === 2) sell(world, samplePerson(size.customers + time.below(index)));
    else sell(world, anyCustomer());
  });
  time.spread(size.reviews, (index) => review(world, anyCustomer(), index));
  time.spread(Math.ceil(size.orders / 25), () => enquire(world, anyCustomer()));
  time.spread(Math.ceil(size.orders / 50), () => quote(world, anyCustomer()));
}
