import { useSyncExternalStore } from 'react';
import { storedValue } from '../../platform/browser/stored-value.ts';

/** What the customer has chosen for her basket. The basket and the checkout share it. Empty means not chosen. */
export interface Choices {
  country: string;
  collects: boolean;
  method: string;
  coupon: string;
}

const NONE: Choices = { country: '', collects: false, method: '', coupon: '' };

const { read, write, onChange } = storedValue<Choices>('basketChoices', NONE, (found) => ({
  country: /^[A-Z]{2}$/.test(found.country) ? found.country : '',
  collects: found.collects === true,
  method: found.method.trim(),
  coupon: found.coupon.trim(),
}));

export function choose(changes: Partial<Choices>): void {
  write({ ...read(), ...changes });
}

export function useChoices(): Choices {
  return useSyncExternalStore(onChange, read, () => NONE);
}
