import { listUnits, type Units } from '@motorcycle-parts/shared/selling/orders/units';
import {
  howToReturn,
  RETURN_REASONS,
  RETURN_WISHES,
  type ReturnReason,
  type ReturnWish,
  returnNumber,
} from '@motorcycle-parts/shared/selling/returns/return-wording';
import type { Events } from '../../platform/events/events.ts';
import { type Facts, type Letter, type Letters, view } from './letter-parts.ts';

interface OfReturn {
  returnId: number;
}

declare module '../../platform/events/events.ts' {
  interface Events {
    'order.return_requested': OfReturn & {
      goods: Units[];
      reason: ReturnReason;
      wish: ReturnWish;
      comment: string;
      /** False if the team has approved or received it as they opened it. */
      awaitsAnswer: boolean;
    };
    'order.return_approved': OfReturn & { goods: Units[] };
    'order.return_declined': OfReturn & { reason: string };
    'order.return_received': OfReturn & { goods: Units[]; isSettled: boolean };
    'order.return_cancelled': OfReturn;
    'order.return_closed': OfReturn;
  }
}

function letter({ order }: Facts, id: number, news: string, ...paragraphs: string[]): Letter {
  return { subject: `has return ${returnNumber(id)} ${news}`, paragraphs, action: view(order) };
}

function returnForOwner({ order }: Facts, id: number, news: string, ...paragraphs: string[]): Letter {
  return {
    subject: `has return ${returnNumber(id)} ${news}, by ${order.cust_name}`,
    paragraphs,
    action: { label: 'Open the return', path: `/admin/returns/${id}` },
  };
}

export const RETURN_LETTERS: Letters = {
  'order.return_requested': (facts, { returnId, goods, awaitsAnswer }) =>
    awaitsAnswer
      ? letter(
          facts,
          returnId,
          'requested',
          `We have your request to return ${listUnits(goods)}.`,
          'Please keep the parts until we have answered and told you where to send them.',
        )
      : undefined,
  'order.return_approved': (facts, { returnId, goods }) =>
    letter(
      facts,
      returnId,
      'approved',
      `You can return ${listUnits(goods)}.`,
      howToReturn(returnId, facts.settings),
    ),
  'order.return_declined': (facts, { returnId, reason }) =>
    letter(facts, returnId, 'declined', 'We are sorry that we cannot accept this return.', reason),
  'order.return_received': (facts, { returnId, goods, isSettled }) =>
    goods.length === 0
      ? undefined
      : letter(
          facts,
          returnId,
          'received',
          `We have received ${listUnits(goods)}. Thank you.`,
          ...(isSettled ? [] : ['You will hear from us about the refund or the exchange.']),
        ),
  'order.return_cancelled': (facts, { returnId }) =>
    letter(
      facts,
      returnId,
      'taken back',
      'This return has been taken back, and your order stands as it was.',
    ),
  'order.return_closed': (facts, { returnId }) =>
    letter(
      facts,
      returnId,
      'closed',
      'We have closed this return. If that is not what we agreed, please tell us.',
    ),
};

export const RETURN_LETTERS_TO_OWNER: Letters = {
  'order.return_requested': (facts, { returnId, goods, reason, wish, comment, awaitsAnswer }) =>
    awaitsAnswer
      ? returnForOwner(
          facts,
          returnId,
          'requested',
          `${listUnits(goods)}\nReason: ${RETURN_REASONS[reason]}\nWanted: ${RETURN_WISHES[wish]}`,
          ...(comment ? [`The customer's words:\n${comment}`] : []),
        )
      : undefined,
};

function withGoods({ returnId, goods }: OfReturn & { goods: Units[] }): string {
  return `${returnNumber(returnId)}: ${listUnits(goods)}`;
}

/** What these events say in the order's history. */
export const RETURN_NOTES = {
  'order.return_requested': withGoods,
  'order.return_approved': ({ returnId }: OfReturn) => returnNumber(returnId),
  'order.return_declined': ({ returnId, reason }: Events['order.return_declined']) =>
    `${returnNumber(returnId)}: ${reason}`,
  'order.return_received': withGoods,
  'order.return_cancelled': ({ returnId }: OfReturn) => returnNumber(returnId),
  'order.return_closed': ({ returnId }: OfReturn) => returnNumber(returnId),
};
