import type { Sale } from '@motorcycle-parts/shared/selling/counter/counter-schemas';
import type { Principal } from '../../people/roles/access.ts';
import { requirePermission } from '../../people/roles/access.ts';
import { invalid } from '../../platform/http/refusal.ts';

/** Refuses a sale of nothing, and prices that the caller may not name. */
export function requireSaleLines(
  principal: Principal,
  { lines, extras = [] }: Pick<Sale, 'lines' | 'extras'>,
): void {
  if (lines.length + extras.length === 0) throw invalid('lines must have at least one part.');
  if (extras.length > 0 || lines.some(({ ownPrice }) => ownPrice))
    requirePermission(principal, 'prices.override');
}
