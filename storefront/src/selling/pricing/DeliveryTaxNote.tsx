import { addsTax } from '@motorcycle-parts/shared/catalogue/tax/tax-rates';
import type { ReactNode } from 'react';
import { useShopInfo } from '../../platform/settings/use-shop-info.ts';

/** Shown below a total that assumes collection, to warn that a delivery address may have another tax rate. */
export function DeliveryTaxNote(): ReactNode {
  const shop = useShopInfo().data;
  if (!shop?.deliveryMethods.length || !addsTax(shop)) return null;
  return (
    <p className="mt-2 text-sm text-steel-700">With delivery, tax is added at the rate of your address.</p>
  );
}
