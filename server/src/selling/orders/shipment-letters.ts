import type { Units } from '@motorcycle-parts/shared/selling/orders/units';
import { describeUnits } from '@motorcycle-parts/shared/selling/orders/units';
import type { Events } from '../../platform/events/events.ts';
import { type Facts, type Letter, type Letters, view, whereTo } from './letter-parts.ts';
import type { Tracking } from './order-events.ts';
import { stillToCome } from './waiting-letters.ts';

function trackingLines({ number, url }: Tracking): string[] {
  return [number && `Tracking number: ${number}`, url].filter(Boolean);
}

function listed(heading: string, goods: Units[] = []): string[] {
  const lines = goods.map(describeUnits);
  return lines.length > 0 ? [[heading, ...lines].join('\n')] : [];
}

function dispatchNote(facts: Facts, { tracking, part, invoice }: Events['order.shipped']): Letter {
  const { order } = facts;
  const isLast = order.fulfilment_status !== 'open';
  return {
    subject: isLast ? 'has been shipped' : 'has been partly shipped',
    paragraphs: [
      part ? `${isLast ? 'The rest' : 'Part'} of your order is on its way.` : 'Your parts are on their way.',
      ...listed('In this parcel:', part?.goods),
      ...(order.address ? [whereTo(order)] : []),
      ...trackingLines(tracking),
      ...listed('In stock, and to follow:', part?.leftBehind),
      ...stillToCome(facts),
      ...(invoice ? [`Invoice ${invoice} is attached, and is on your account.`] : []),
    ],
    action: view(order),
    attachment: invoice ? { orderId: order.id, numbers: [invoice] } : undefined,
  };
}

export const SHIPMENT_LETTERS: Letters = {
  'order.shipped': dispatchNote,
  'order.tracking_corrected': ({ order }, { before, after, goods }) => {
    const isFirst = !before.number && !before.url;
    return {
      subject: isFirst ? 'can be tracked' : 'has corrected tracking',
      paragraphs: [
        isFirst
          ? 'Here is the tracking of your parcel.'
          : 'We have corrected the tracking of your parcel. Please disregard any that we sent for it before.',
        ...trackingLines(after),
        ...listed('In this parcel:', goods),
      ],
      action: view(order),
    };
  },
};
