import { conflict } from '../../platform/http/refusal.ts';
import type { Shop } from '../../platform/shop.ts';

/** Once Firebase keeps the accounts, the shop's own passwords and links open nothing. */
export function requireBuiltInAccounts(shop: Shop): void {
  if (shop.firebase) {
    throw conflict('firebase_only', 'This shop now has a new sign-in. Please open the login page afresh.');
  }
}
