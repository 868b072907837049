import { isDeepStrictEqual } from 'node:util';
import { regionalRate } from '@motorcycle-parts/shared/catalogue/tax/tax-rates';
import { countryName } from '@motorcycle-parts/shared/platform/places/countries';
import { sameRegion } from '@motorcycle-parts/shared/platform/places/regions';
import { addressLines } from '@motorcycle-parts/shared/selling/delivery/address-lines';
import type { AddressCorrection } from '@motorcycle-parts/shared/selling/delivery/correction-schemas';
import type { Address } from '@motorcycle-parts/shared/selling/delivery/delivery-schemas';
import { RATE_PER_PERCENT } from '@motorcycle-parts/shared/selling/pricing/price-order';
import type { PricingSettings } from '@motorcycle-parts/shared/selling/pricing/pricing-settings';
import { PRICING_SETTINGS } from '@motorcycle-parts/shared/selling/pricing/pricing-settings';
import { taxAt } from '@motorcycle-parts/shared/selling/pricing/tariff';
import { conflict } from '../../platform/http/refusal.ts';
import { readShopSettings } from '../../platform/settings/settings.ts';
import type { Shop } from '../../platform/shop.ts';
import { changeOrder, moveOrder } from '../orders/order-state.ts';
import type { OrderRow } from '../orders/order-tables.ts';
import { addressOf, correctRememberedAddress } from './addresses.ts';
import { changeNote } from './change-note.ts';
import { requireTaxable } from './delivery-terms.ts';

/** The lines of one address that are not the same in the other. */
function linesOnlyIn(one: Address, other: Address): string {
  const others = addressLines(other);
  return addressLines(one)
    .filter((line, index) => line !== others[index])
    .join(', ');
}

/**
 * Says so if the new region is taxed otherwise, or apart at the same rate. A rate that has changed for both regions is
 * not the correction's doing.
 */
function taxDifference(settings: PricingSettings, order: OrderRow, before: Address, after: Address): string {
  const { country } = after;
  if (sameRegion(country, before.region, after.region)) return '';
  requireTaxable(settings, after);
  const { rate } = taxAt(settings, after);
  if (rate !== order.tax_rate && rate !== taxAt(settings, before).rate)
    return `The tax at the new address is ${rate / RATE_PER_PERCENT}%, but ${order.tax_rate / RATE_PER_PERCENT}% was invoiced.`;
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
    if (address.country !== before.country) {
      throw conflict(
        'country_differs',
        `Delivery and tax were paid for ${countryName(before.country)}. For another country, refund the order and place a new one.`,
      );
    }
    const difference = taxDifference(await readShopSettings(trx, PRICING_SETTINGS), order, before, address);
    if (difference && !keepTax)
      throw conflict(
        'tax_differs',
        `${difference} Keep the tax as it is, or refund the order and place a new one.`,
      );

    const note =
      `${changeNote(linesOnlyIn(before, address), linesOnlyIn(address, before))} ${difference}`.trim();
    const after = await changeOrder(
      trx,
      order,
      { address: JSON.stringify(address) },
      { type: 'address_corrected', actorId, note },
    );
    await correctRememberedAddress(trx, order, after);
  });
}
