import type { Address } from '@motorcycle-parts/shared/selling/delivery/delivery-schemas';

/** The addresses that a form can hold, each with the word by which browsers fill it in. */
export const AUTOFILL_SECTIONS = { address: 'shipping', billing: 'billing' } as const;

export type AddressName = keyof typeof AUTOFILL_SECTIONS;
export type AddressValues = Record<AddressName, Address>;
