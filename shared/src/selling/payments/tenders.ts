import { z } from 'zod';

/** The ways in which money changes hands outside the shop's own card payments. */
export const TENDER_LABELS = { cash: 'Cash', terminal: 'Card terminal', transfer: 'Transfer' } as const;

export type Tender = keyof typeof TENDER_LABELS;

export const tenderField = z.enum(Object.keys(TENDER_LABELS) as Tender[]);
