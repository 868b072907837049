import { describeWait, type Wait } from '@motorcycle-parts/shared/catalogue/parts/wait-words';
import { formatDay } from '@motorcycle-parts/shared/platform/locale/locale';
import { formatMinor } from '@motorcycle-parts/shared/platform/money/money';
import { describeDays } from '@motorcycle-parts/shared/selling/delivery/delivery-days';
import { describeExpected } from '@motorcycle-parts/shared/selling/orders/line-progress';
import { describeParcels, leavingOf, offersParcels } from '@motorcycle-parts/shared/selling/orders/parcels';
import { describeUnits } from '@motorcycle-parts/shared/selling/orders/units';
import { askToPay, type Facts, type Letters, view } from './letter-parts.ts';
import type { Delayed } from './order-events.ts';
import { dueOf } from './order-money.ts';
import { isToCollect, unsentOf } from './order-tables.ts';

export function describeDelay(line: Delayed): string {
  return `${describeUnits(line)}: ${line.on ? `expected about ${formatDay(line.on)}` : 'no new date yet'}`;
}

function splitOf({ lines, waits }: Facts): (Wait & { name: string })[] {
  return lines.map((line) => {
    const { waiting = 0, leadDays } = waits.find(({ lineId }) => lineId === line.id) ?? {};
    return { name: line.name, ready: unsentOf(line) - waiting, waiting, leadDays };
  });
}

/** The paragraph that lists what the order waits for, with its dates. None if nothing waits. */
export function stillToCome({ waits }: Facts): string[] {
  const lines = waits.map(
    (wait) =>
      `${describeUnits({ name: wait.name, quantity: wait.waiting })}: ${describeExpected(wait, wait.dates !== null)}`,
  );
  return lines.length > 0 ? [['Still to come in:', ...lines].join('\n')] : [];
}

/** Whether what is here leaves before the rest, and how to change that. None unless there is a choice. */
function parcelPlan(facts: Facts): string[] {
  const { order } = facts;
  if (!offersParcels(splitOf(facts))) return [];
  const plan = describeParcels(order.parcels, isToCollect(order));
  if (order.parcels === 'several') return [plan];
  const how = order.user_id || order.guest_token ? "choose that on your order's page" : 'tell us';
  return [`${plan} To have what is in stock sooner, at no extra cost, ${how}.`];
}

function transit({ order }: Facts): string[] {
  if (!order.delivery_days) return [];
  return [
    `The time for delivery comes on top: ${describeDays(JSON.parse(order.delivery_days)).toLowerCase()}.`,
  ];
}

/** What a confirmation or a receipt says of the units that wait. Nothing if none do. */
export function waitingNotice(facts: Facts): string[] {
  const { order, waits } = facts;
  if (waits.length === 0) return [];
  const after = [...parcelPlan(facts), ...transit(facts)];
  if (waits.some(({ dates }) => dates)) return [...stillToCome(facts), ...after];

  const split = splitOf(facts);
  const leaving = leavingOf(split, order.parcels, isToCollect(order));
  const lines = split.flatMap((line) => (line.waiting ? `${line.name}: ${describeWait(line, leaving)}` : []));
  return [
    ['We order these for you once you have paid, and the days count from then:', ...lines].join('\n'),
    ...after,
  ];
}

function whatFollows(facts: Facts): string[] {
  const { order, waits } = facts;
  if (dueOf(order) > 0)
    return [`${formatMinor(dueOf(order), order.currency)} is still to pay before anything can leave.`];
  if (waits.length > 0 && order.parcels === 'one') return parcelPlan(facts);
  const what = waits.length > 0 ? 'what is here' : 'your parts';
  return [
    order.address
      ? `We will now pack ${what}, and write again when the parcel ships.`
      : `You can collect ${what} from the shop.`,
  ];
}

function howToCancel({ order, settings: { seller } }: Facts): string {
  const ways = [seller.email && `write to ${seller.email}`, seller.phone && `call ${seller.phone}`];
  const contact = ways.filter(Boolean).join(' or ') || 'contact the shop';
  return `If you have a question, or would rather not wait, ${contact}. We can cancel whatever has not left${order.on_account ? '' : ', and refund it'}.`;
}

export const WAITING_LETTERS: Letters = {
  'order.parts_arrived': (facts, { goods }) => {
    const { order, waits } = facts;
    const news = [['These have come in, and are put aside for you:', ...goods.map(describeUnits)].join('\n')];
    news.push(...stillToCome(facts));
    const subject = waits.length > 0 ? 'has more of its parts' : 'has all its parts';
    if (order.payment_status === 'unpaid' && !order.on_account)
      return askToPay(facts, subject, ...news, 'The order has not been paid yet.');
    return { subject, paragraphs: [...news, ...whatFollows(facts)], action: view(order) };
  },
  'order.delayed': (facts, { lines }) => ({
    subject: lines.some(({ on }) => on) ? 'has a later date' : 'is delayed',
    paragraphs: [
      ['We are sorry: these will reach us later than we told you.', ...lines.map(describeDelay)].join('\n'),
      ...(lines.every(({ on }) => on)
        ? []
        : ['We will write again as soon as we have a date, or the parts.']),
      ...parcelPlan(facts),
      howToCancel(facts),
    ],
    action: view(facts.order),
  }),
};
