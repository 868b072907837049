import { priceBasket } from '@motorcycle-parts/shared/selling/pricing/price-basket';
import { searchText } from '../../../server/src/platform/database/text.ts';
import { orderSearchText } from '../../../server/src/selling/orders/order-search-text.ts';
import { salesQuoteNumber } from '../../../server/src/selling/quotes/sales-quote-tables.ts';
import { nth } from '../../catalogue.ts';
import { mail, OWNER_ID, type Person } from './people.ts';
import type { World } from './sale.ts';

const RATINGS = [5, 4, 5, 3, 5, 4, 5, 1, 4, 5, 2];
const REMARKS = ['fitted at once', 'came quickly', 'as described', 'took some filing', 'good for the price'];

export function review({ time, shelves }: World, { id, name, email }: Person, index: number): void {
  const part = index % 10 === 0 ? null : shelves.pick();
  const comment = `A sample review: the ${part?.name ?? 'parcel'} ${nth(REMARKS, index)}.`;
  time.add('reviews', {
    user_id: id,
    name,
    email,
    part_id: part?.id ?? null,
    hidden: index % 47 === 5 ? 1 : 0,
    rating: nth(RATINGS, index),
    comment,
    sample: 0,
    search_text: searchText(comment),
    created_at: time.now(),
  });
}

export function enquire({ time, shelves }: World, { id, name, email }: Person): void {
  const part = shelves.pick();
  const [line, message] = [`${part.name} (${part.sku})`, 'A sample enquiry: does it fit?'];
  const row = time.add('enquiries', {
    user_id: id,
    name,
    email,
    email_proven: 0,
    part_id: part.id,
    lines: JSON.stringify([line]),
    bike: '',
    vin: '',
    message,
    status: 'open',
    answer: '',
    actor_id: null,
    repeat_key: `sample-${time.random()}`,
    search_text: searchText(name, email, line, '', message),
    created_at: time.now(),
    handled_at: null,
  });
  time.after(4, () => {
    const answer = { status: 'answered', answer: 'A sample answer.', actor_id: OWNER_ID };
    Object.assign(row, answer, { handled_at: time.now() });
    mail(time, email, 'About your enquiry');
  });
}

/** The quote is for collection, and runs out without an order. */
export function quote({ time, shelves, settings }: World, person: Person): void {
  const part = shelves.pick();
  const goods = { price: part.price, quantity: 4, taxRate: 21_000 };
  const { total, tax } = priceBasket({ lines: [goods], taxIncluded: true, deliveryPrice: 0 });
  const row = time.add('sales_quotes', {
    status: 'open',
    user_id: person.id,
    cust_name: person.name,
    company: person.company,
    email: person.email,
    phone: person.phone,
    currency: settings.currency,
    tax_included: 1,
    reverse_charge: 0,
    grand_total: total,
    delivery_method: 'collection',
    delivery_name: 'Collection',
    delivery_price: 0,
    delivery_taxes: '[]',
    note: 'A sample quote.',
    last_day: time.today(21),
    made_by: OWNER_ID,
    search_text: '',
    mailed_at: time.now(),
    created_at: time.now(),
  });
  const number = salesQuoteNumber(row.id);
  row.search_text = searchText(number, person.company, orderSearchText(person, [part]));
  const { id: part_id, name, sku, img, price } = part;
  const amounts = { quantity: goods.quantity, price, net: total - tax, tax_rate: goods.taxRate, tax };
  const line = { part_id, name, sku, img, shelf_price: price, reason: '', tax_class: '' };
  time.add('sales_quote_lines', { quote_id: row.id, ...line, ...amounts });
  mail(time, person.email, `Quote ${number}`);
}
