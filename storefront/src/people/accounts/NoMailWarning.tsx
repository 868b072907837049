import type { ReactNode } from 'react';
import { useShopInfo } from '../../platform/settings/use-shop-info.ts';

/** Warns that a promised link will not arrive, because the shop has no mail server. Firebase sends its own mail. */
export function NoMailWarning(): ReactNode {
  const shop = useShopInfo().data;
  if (!shop || shop.sendsMail || shop.firebase) return null;
  return (
    <strong className="mt-2 block">
      But this shop has not set up its mail yet, so the link cannot reach you. Please contact the shop.
    </strong>
  );
}
