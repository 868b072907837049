import { addressLines } from '../delivery/address-lines.ts';
import type { Order } from './order-schemas.ts';

/** What the customer gave for her invoice, if anything. */
export function billingLines({ company, billingAddress, vatNumber, reverseCharge }: Order): string[] {
  const address = billingAddress ? addressLines(billingAddress) : [];
  return [
    company,
    ...address.filter((line) => line !== company),
    vatNumber && `VAT number ${vatNumber}${reverseCharge ? ', reverse charge' : ''}`,
  ].filter(Boolean);
}
