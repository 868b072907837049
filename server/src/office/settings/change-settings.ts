import { taxProblems } from '@motorcycle-parts/shared/catalogue/tax/tax-problems';
import type { DeliveryMethod } from '@motorcycle-parts/shared/selling/delivery/delivery-settings';
import { SETTINGS, type Settings } from '@motorcycle-parts/shared/settings';
import { followTimeZone } from '../../catalogue/parts/follow-time-zone.ts';
import { withCatalogue } from '../../catalogue/parts/locks.ts';
import { checkMayRequireFactor } from '../../people/roles/factor-requirement.ts';
import type { UserRow } from '../../people/users/user-tables.ts';
import { invalid } from '../../platform/http/refusal.ts';
import { exactMinor, shopCurrency } from '../../platform/money/currency.ts';
import { readShopSettings, storeSettings } from '../../platform/settings/settings.ts';
import type { Shop } from '../../platform/shop.ts';
import { expireOrders } from '../../selling/cancellations/expire-orders.ts';
import { cancelAllCardPayments } from '../../selling/payments/cancel-card-payment.ts';
import { renderSite } from '../../site/rendering/ready-pages.ts';
import { convertPrices, requireNoTakings } from '../trading/change-currency.ts';
import { logSettings } from './log-settings.ts';

/** A tax fault that is already stored does not stop other changes: the back office's home page reports it. */
function requireNoNewTaxFault(before: Settings, after: Settings): void {
  const known = taxProblems(before).map(({ message }) => message);
  const fault = taxProblems(after).find(({ message, wrong }) => wrong && !known.includes(message));
  if (fault) throw invalid(fault.message);
}

function requireExactAmounts(method: DeliveryMethod, currency: string): void {
  const { name, freeAbove, bands = [], surcharges = [] } = method;
  for (const amount of [freeAbove, ...[method, ...bands, ...surcharges].map(({ price }) => price)])
    exactMinor(`The amounts of ${name}`, amount ?? 0, currency);
}

export async function changeSettings(shop: Shop, changes: Partial<Settings>, actor: UserRow): Promise<void> {
  const { db } = shop;
  const isNewCurrency = changes.currency && changes.currency !== (await shopCurrency(db));
  if (isNewCurrency) {
    await requireNoTakings(db);
    // A card may have been charged without the shop having heard yet.
    await cancelAllCardPayments(shop);
  }
  await withCatalogue(db, async (trx) => {
    const before = await readShopSettings(trx, SETTINGS);
    if (changes.requireSecondFactor && !before.requireSecondFactor) checkMayRequireFactor(shop, actor);
    const { currency } = { ...before, ...changes };
    for (const method of changes.deliveryMethods ?? []) requireExactAmounts(method, currency);
    requireNoNewTaxFault(before, { ...before, ...changes });
    await convertPrices(trx, before.currency, currency);

    await storeSettings(trx, changes);
    await logSettings(trx, actor.id, before);
    if (changes.timeZone && changes.timeZone !== before.timeZone) await followTimeZone(trx);
  });
  if (isNewCurrency) await expireOrders(shop);
  await renderSite(shop);
}
