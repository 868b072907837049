import { type Seller, sellerName } from '@motorcycle-parts/shared/people/seller/seller-settings';
import type { Brand } from '@motorcycle-parts/shared/platform/brand/brand-settings';
import { countryName } from '@motorcycle-parts/shared/platform/places/countries';
import { addressLines } from '@motorcycle-parts/shared/selling/delivery/address-lines';
import type { Invoice } from '@motorcycle-parts/shared/selling/invoices/invoice-schemas';
import { addressOf, billingAddressOf } from '../orders/addresses.ts';
import type { OrderRow } from '../orders/order-tables.ts';
import { vatNumberOf } from '../orders/order-terms.ts';

export function partiesOf(
  order: OrderRow,
  settings: Brand & { seller: Seller },
): Pick<Invoice, 'seller' | 'buyer' | 'deliveredTo'> {
  const { address, country, taxNumber, email, phone } = settings.seller;
  const [delivery = [], billing = delivery] = [addressOf(order), billingAddressOf(order)].map((each) =>
    each ? addressLines(each) : undefined,
  );
  const name = billingAddressOf(order)?.name ?? order.cust_name;
  return {
    seller: {
      name: sellerName(settings),
      address: [...address.split(/\r?\n/), countryName(country)].filter(Boolean),
      taxNumber,
      email,
      phone,
    },
    buyer: {
      name,
      address: billing.filter((line) => line !== name && line !== order.company),
      email: order.email,
      company: order.company,
      taxNumber: vatNumberOf(order),
    },
    deliveredTo: delivery.join('\n') === billing.join('\n') ? [] : delivery,
  };
}
