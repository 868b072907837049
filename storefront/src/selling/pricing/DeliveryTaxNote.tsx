import type { ReactNode } from 'react';
import { useShopInfo } from '../../platform/settings/use-shop-info.ts';

/** Shown below a total that assumes collection, to warn that a delivery address may have another tax rate. */
export function DeliveryTaxNote(): ReactNode {
  const shop = useShopInfo().data;
  if (!shop?.deliveryMethods.length) return null;
  // The shared `addsTax` is not used, because its module would bring the regions of every country into the basket.
  if (shop.pricesIncludeTax || shop.taxRates.every(({ rate }) => rate === 0)) return null;
  return (
    <p className="mt-2 text-sm text-steel-700">With delivery, tax is added at the rate of your address.</p>
  );
}
