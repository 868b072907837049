import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { regionProblem } from '@motorcycle-parts/shared/catalogue/tax/tax-rates';
import { COLLECTION } from '@motorcycle-parts/shared/selling/delivery/collection';
import type { Parcels } from '@motorcycle-parts/shared/selling/orders/parcels';
import type { Settings } from '@motorcycle-parts/shared/settings';
import { type DeliveryValues, NO_ADDRESS } from '../delivery/DeliveryInputs.tsx';

export interface CounterLine {
  part: Part;
  quantity: string;
  ownPrice?: { price: string; reason: string } | null;
}

export interface ExtraLine {
  name: string;
  quantity: string;
  price: string;
  taxClass: string;
}

export type WayToPay = 'later' | 'cash' | 'terminal' | 'account';

export const NEW_ORDER = {
  lines: [] as CounterLine[],
  extras: [] as ExtraLine[],
  userId: '',
  custName: '',
  email: '',
  phone: '',
  delivery: { method: COLLECTION.id, address: NO_ADDRESS } as DeliveryValues,
  parcels: 'one' as Parcels,
  coupon: '',
  /** A code that the shop does not know. It is left out of further quotes, each of which would count as a guess. */
  unknownCode: '',
  payment: 'later' as WayToPay,
  /** Whether a customer who collects is asked to pay beforehand. */
  inAdvance: false,
  /** Empty for the exact amount. */
  tendered: '',
  reference: '',
  takesNow: true,
};

export type CounterValues = typeof NEW_ORDER;

interface SaleLines {
  lines: { partId: string; quantity: string; ownPrice?: NonNullable<CounterLine['ownPrice']> }[];
  extras: ExtraLine[];
}

/** The lines as a request has them. */
export function saleLines({ lines, extras }: Pick<CounterValues, 'lines' | 'extras'>): SaleLines {
  return {
    lines: lines.map(({ part, quantity, ownPrice }) => ({
      partId: part._id,
      quantity,
      ownPrice: ownPrice ?? undefined,
    })),
    extras,
  };
}

/** Why the tax that is shown may not be what is due, if it may not. */
export function taxDoubt(
  { method, address }: DeliveryValues,
  { taxRates, seller }: Settings,
): string | undefined {
  if (method === COLLECTION.id)
    return (
      regionProblem(taxRates, seller) &&
      "The tax may be wrong until the shop's region is chosen in the seller's details."
    );
  const isOpen = address.country ? regionProblem(taxRates, address) : taxRates.length > 0;
  return isOpen ? 'The tax is not known until the address is complete.' : undefined;
}
