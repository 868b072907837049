import type { Settings } from '../settings/settings-schemas.ts';

/** Whether some customer pays tax on top of the listed prices. */
export function addsTax({
  pricesIncludeTax,
  taxRates,
}: Pick<Settings, 'pricesIncludeTax' | 'taxRates'>): boolean {
  return !pricesIncludeTax && taxRates.some(({ rate }) => rate > 0);
}
