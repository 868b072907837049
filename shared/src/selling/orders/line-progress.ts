import { inDays } from '../../catalogue/parts/wait-words.ts';
import { formatCount, formatDay } from '../../platform/locale/locale.ts';
import type { Order, OrderLine } from './order-schemas.ts';

type Dated = Pick<OrderLine, 'leadDays' | 'expectedOn'>;

/** When waiting units come. They are bought only once they are paid for, so until then there is no date. */
export function describeExpected({ leadDays, expectedOn }: Dated, isPaid: boolean): string {
  if (!isPaid) return `${inDays(leadDays)} from payment`;
  return expectedOn ? `expected about ${formatDay(expectedOn)}` : 'delayed, with no new date yet';
}

/** An unpaid order has no address either while its customer has yet to choose. */
export function isToCollect({ delivery }: Pick<Order, 'delivery'>): boolean {
  return delivery.chosen && !delivery.address;
}

/** Whether an order's units are in more than one state, or still have to come in. */
export function isUnderWay({ fulfilmentStatus, lines }: Pick<Order, 'fulfilmentStatus' | 'lines'>): boolean {
  return fulfilmentStatus === 'open' && lines.some(({ shipped, waiting }) => shipped > 0 || waiting > 0);
}

/** Where a line's units are, such as "1 sent, 2 ready, 3 expected about Jan 9, 2027". */
export function describeProgress(
  line: OrderLine,
  { paid, onAccount, delivery }: Pick<Order, 'paid' | 'onAccount' | 'delivery'>,
): string {
  const states: [number, string][] = [
    [line.shipped, delivery.address ? 'sent' : 'collected'],
    [line.ready, 'ready'],
    [line.waiting, describeExpected(line, paid || onAccount)],
  ];
  return states.flatMap(([units, words]) => (units > 0 ? `${formatCount(units)} ${words}` : [])).join(', ');
}
