import type { TradeTerms } from '@motorcycle-parts/shared/people/users/user-schemas';
import type { Account } from '@motorcycle-parts/shared/platform/session/session';
import type { Checkout } from '@motorcycle-parts/shared/selling/checkout/checkout-schemas';
import { COLLECTION } from '@motorcycle-parts/shared/selling/delivery/collection';
import { likelyCountry } from '@motorcycle-parts/shared/selling/delivery/customers-countries';
import type { Address } from '@motorcycle-parts/shared/selling/delivery/delivery-schemas';
import { offersParcels, type Parcels } from '@motorcycle-parts/shared/selling/orders/parcels';
import type { Standing } from '@motorcycle-parts/shared/selling/trade/trade-schemas';
import type { ShopInfo } from '@motorcycle-parts/shared/settings';
import { chosenBike } from '../../catalogue/garage/garage-storage.ts';
import type { Choices } from '../basket/choices.ts';
import type { BasketQuote } from '../basket/quote.ts';
import type { AddressValues } from '../delivery/address-values.ts';
import { blankAddress } from '../delivery/delivery-values.ts';

export interface CheckoutValues extends AddressValues {
  name: string;
  email: string;
  phone: string;
  /** What she would like. `openPayment` says how she pays. */
  payment: Checkout['payment'];
  parcels: Parcels;
  hasBilling: boolean;
  isBusiness: boolean;
  company: string;
  vatNumber: string;
  reference: string;
  hasNote: boolean;
  note: string;
}

// What was typed is kept for this tab alone, because a guest cannot sign out of a shared computer.
const DRAFT = 'checkoutDraft';

export function keepDraft(values: CheckoutValues): void {
  sessionStorage.setItem(DRAFT, JSON.stringify(values));
}

export function forgetDraft(): void {
  sessionStorage.removeItem(DRAFT);
}

function businessOf({ company, vatNumber }: TradeTerms): Partial<CheckoutValues> {
  return { isBusiness: Boolean(company || vatNumber), company, vatNumber };
}

export function startingValues(
  shop: ShopInfo,
  account: Account | null,
  last: Address | null,
  choices: Choices,
  standing: Standing | undefined,
): CheckoutValues {
  const draft: Partial<CheckoutValues> = JSON.parse(sessionStorage.getItem(DRAFT) ?? '{}');
  const known = draft.address?.line1 ? draft.address : (last ?? standing?.billingAddress ?? draft.address);
  const country = likelyCountry(shop, choices.country, known?.country ?? '');
  const isElsewhere = known?.country !== country;
  const trade = standing?.trade;
  return {
    email: '',
    parcels: 'one',
    hasBilling: false,
    billing: blankAddress(country || shop.seller.country),
    isBusiness: false,
    company: '',
    vatNumber: '',
    reference: '',
    hasNote: false,
    note: '',
    ...draft,
    ...(trade && !draft.company && !draft.vatNumber && businessOf(trade)),
    phone: draft.phone || standing?.phone || '',
    name: draft.name || last?.name || account?.name || '',
    address: known && !isElsewhere ? known : blankAddress(country),
    payment: trade?.creditLimit ? 'account' : (draft.payment ?? 'card'),
  };
}

/** The order for exactly what the quote shows, without what she typed into sections that she then closed. */
export function checkoutRequest(
  values: CheckoutValues,
  quote: BasketQuote,
  { account, collects }: { account: Account | null; collects: boolean },
): Checkout {
  const { name, phone, isBusiness, payment } = values;
  // With no way to deliver it is refused, and never turned into a collection.
  const method = collects ? COLLECTION.id : (quote.delivery?.id ?? '');
  return {
    lines: quote.lines.map(({ partId, quantity, waiting }) => ({ partId, quantity, waiting })),
    parcels: offersParcels(quote.lines) ? values.parcels : undefined,
    name,
    email: account ? undefined : values.email,
    phone,
    delivery: { method, address: collects ? undefined : { ...values.address, name } },
    billingAddress: values.hasBilling ? values.billing : undefined,
    company: isBusiness ? values.company : '',
    vatNumber: isBusiness ? values.vatNumber : '',
    note: values.hasNote ? values.note : '',
    reference: values.reference || undefined,
    coupon: quote.coupon?.code,
    bike: chosenBike(),
    payment,
    grandTotal: quote.grandTotal,
  };
}
