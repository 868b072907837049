import { isDeepStrictEqual } from 'node:util';
import { stateAt } from '@motorcycle-parts/shared/catalogue/tax/reverse-charge';
import { regionalRate } from '@motorcycle-parts/shared/catalogue/tax/tax-rates';
import { countryName } from '@motorcycle-parts/shared/platform/places/countries';
import { sameRegion } from '@motorcycle-parts/shared/platform/places/regions';
import type { AddressCorrection } from '@motorcycle-parts/shared/selling/delivery/correction-schemas';
import type { Address } from '@motorcycle-parts/shared/selling/delivery/delivery-schemas';
import { RATE_PER_PERCENT } from '@motorcycle-parts/shared/selling/pricing/price-basket';
import type { PricingSettings } from '@motorcycle-parts/shared/selling/pricing/pricing-settings';
import { PRICING_SETTINGS } from '@motorcycle-parts/shared/selling/pricing/pricing-settings';
import { taxAt } from '@motorcycle-parts/shared/selling/pricing/tariff';
import { conflict } from '../../platform/http/refusal.ts';
import { readShopSettings } from '../../platform/settings/settings.ts';
import type { Shop } from '../../platform/shop.ts';
import { addressOf, correctRememberedAddress } from '../orders/addresses.ts';
import { linesOf } from '../orders/find-orders.ts';
import { changeOrder, moveOrder } from '../orders/order-state.ts';
import type { LineRow, OrderRow } from '../orders/order-tables.ts';
import { requireTaxable } from '../orders/order-terms.ts';

/**
 * A warning if the new region has another tax rate than was invoiced, or is reported apart in the tax export. There is
 * none if the old and the new region have the same rate today: then the owner has changed the rate since.
 */
function taxWarningFor(
  settings: PricingSettings,
  order: OrderRow,
  lines: LineRow[],
  before: Address,
  after: Address,
): string {
  const { country } = after;
  if (order.reverse_charge || sameRegion(country, before.region, after.region)) return '';
  requireTaxable(settings, after);
  for (const { tax_class, tax_rate: invoicedRate } of lines) {
    const { rate } = taxAt(settings, after, tax_class);
    if (rate !== invoicedRate && rate !== taxAt(settings, before, tax_class).rate)
      return `The tax at the new address is ${rate / RATE_PER_PERCENT}%, but ${invoicedRate / RATE_PER_PERCENT}% was invoiced.`;
  }
  const invoiced = { country, region: order.tax_region };
  const isApart = regionalRate(settings.taxRates, after) !== regionalRate(settings.taxRates, invoiced);
  return isApart && order.tax_total > 0
    ? `The new address is taxed apart, but the tax export keeps this order under ${invoiced.region || countryName(country)}.`
    : '';
}

/** Changes where the parcel goes, and nothing of the money or the invoice. */
export function correctAddress(
  { db }: Shop,
  id: number,
  { address, keepTax }: AddressCorrection,
  actorId: number,
): Promise<void> {
  return moveOrder(db, id, 'correctAddress', async (trx, order) => {
    const before = addressOf(order);
    if (!before) throw conflict('no_address', 'This order is for collection, and has no address.');
    if (isDeepStrictEqual(before, address)) return;
    const instead =
      order.fulfilment_status === 'open' ? 'change the order' : 'refund the order and place a new one';
    if (address.country !== before.country) {
      throw conflict(
        'country_differs',
        `Delivery and tax were paid for ${countryName(before.country)}. For another country, ${instead}.`,
      );
    }
    const settings = await readShopSettings(trx, PRICING_SETTINGS);
    if (order.reverse_charge && !stateAt(address))
      throw conflict(
        'country_differs',
        `The tax was left off for Northern Ireland. For the rest of the United Kingdom, ${instead}.`,
      );
    const taxWarning = taxWarningFor(settings, order, await linesOf(trx, id), before, address);
    if (taxWarning && !keepTax)
      throw conflict('tax_differs', `${taxWarning} Keep the tax as it is, or ${instead}.`);

    const after = await changeOrder(
      trx,
      order,
      { address: JSON.stringify(address) },
      { type: 'order.address_corrected', actorId, data: { before, after: address, taxWarning } },
    );
    await correctRememberedAddress(trx, order, after);
  });
}
