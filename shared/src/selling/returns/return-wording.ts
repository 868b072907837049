import type { Seller } from '../../people/seller/seller-settings.ts';

export const RETURN_REASONS = {
  did_not_fit: 'Did not fit',
  wrong_part: 'Wrong part sent',
  damaged: 'Damaged or faulty',
  not_needed: 'No longer needed',
  other: 'Other',
} as const;

export type ReturnReason = keyof typeof RETURN_REASONS;

export const RETURN_WISHES = { refund: 'A refund', exchange: 'An exchange' } as const;

export type ReturnWish = keyof typeof RETURN_WISHES;

/** The back office's tabs. */
export const RETURN_STAGES = {
  all: 'All',
  requested: 'To answer',
  approved: 'Awaiting parts',
  received: 'To refund',
  done: 'Done',
} as const;

export type ReturnStage = keyof typeof RETURN_STAGES;

/** What the customer writes on the parcel. */
export function returnNumber(id: number): string {
  return `R${id}`;
}

/** What the customer is told once her return is approved, in her mail and on her order's page. */
export function howToReturn(id: number, settings: { returnInstructions: string; seller: Seller }): string {
  const { name, address } = settings.seller;
  const standard = address
    ? `Send or bring the parts to:\n${[name, address].filter(Boolean).join('\n')}`
    : 'Bring the parts to the shop, or ask us where to send them.';
  return `${settings.returnInstructions || standard}\nPlease put the number ${returnNumber(id)} in the parcel.`;
}
