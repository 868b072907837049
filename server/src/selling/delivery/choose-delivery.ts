import { formatMinor, toMajor } from '@motorcycle-parts/shared/platform/money/money';
import type { Place } from '@motorcycle-parts/shared/platform/places/place-schemas';
import type {
  DeliveryChoice,
  DeliveryOption,
} from '@motorcycle-parts/shared/selling/delivery/delivery-schemas';
import type { PricingSettings } from '@motorcycle-parts/shared/selling/pricing/pricing-settings';
import { PRICING_SETTINGS } from '@motorcycle-parts/shared/selling/pricing/pricing-settings';
import { deliveryMethodsTo } from '@motorcycle-parts/shared/selling/pricing/tariff';
import type { Database } from '../../platform/database/tables.ts';
import { readShopSettings } from '../../platform/settings/settings.ts';
import type { Shop } from '../../platform/shop.ts';
import { linesOf } from '../orders/find-orders.ts';
import { isEnteredByOwner } from '../orders/order-letters.ts';
import { changeOrder, requireCurrency } from '../orders/order-state.ts';
import type { OrderRow } from '../orders/order-tables.ts';
import { moveWithoutCard } from '../payments/move-without-card.ts';
import { rememberAddress } from './addresses.ts';
import { pricesFor, type Terms, termsFor } from './delivery-terms.ts';

/** Today's delivery prices and tax rates, applied to the goods' prices as they were meant when ordered. */
async function settingsFor(db: Database, order: OrderRow): Promise<PricingSettings> {
  const settings = await readShopSettings(db, PRICING_SETTINGS);
  requireCurrency(order, settings.currency);
  return { ...settings, pricesIncludeTax: Boolean(order.tax_included) };
}

export async function deliveryOptions(
  db: Database,
  order: OrderRow,
  place: Place,
): Promise<DeliveryOption[]> {
  const settings = await settingsFor(db, order);
  const lines = await linesOf(db, order.id);
  const ways = [
    undefined,
    ...deliveryMethodsTo(settings, place.country).map((method) => ({ method, place })),
  ];
  return ways
    .map((way) => pricesFor(settings, lines, way))
    .map((prices) => ({
      method: prices.delivery_method,
      name: prices.delivery_name,
      price: toMajor(prices.delivery_price, order.currency),
      tax: toMajor(prices.tax_total, order.currency),
      grandTotal: toMajor(prices.grand_total, order.currency),
    }));
}

/** A counter order that is sent after all can no longer be paid on collection, as its first mail may have said. */
function changesWhatIsDue(order: OrderRow, terms: Terms): boolean {
  const isSentInstead = isEnteredByOwner(order) && !order.address && terms.address !== null;
  return isSentInstead || terms.grand_total !== order.grand_total;
}

/** Any card payment that was started for the old total is cancelled first. */
export function chooseDelivery(
  shop: Shop,
  id: number,
  choice: DeliveryChoice,
  actorId: number,
): Promise<void> {
  const termsOf = async (db: Database, order: OrderRow): Promise<Terms> =>
    termsFor(await settingsFor(db, order), await linesOf(db, id), choice);
  return moveWithoutCard(shop, id, 'chooseDelivery', {
    check: termsOf,
    async work(trx, order) {
      const terms = await termsOf(trx, order);
      const note = `${terms.delivery_name}; total ${formatMinor(terms.grand_total, order.currency)}`;
      const letter = changesWhatIsDue(order, terms) ? undefined : null;
      const event = { type: 'delivery_chosen', actorId, note, letter } as const;
      await rememberAddress(trx, await changeOrder(trx, order, terms, event));
    },
  });
}
