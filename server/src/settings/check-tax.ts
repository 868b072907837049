import type { Settings } from '@motorcycle-parts/shared/settings/settings-schemas';
import { taxProblems } from '@motorcycle-parts/shared/settings/tax-problems';
import { invalid } from '../http/refusal.ts';

/** A fault that is stored already does not stop other changes. The owner's home page tells her of it. */
export function requireNoNewTaxFault(before: Settings, after: Settings): void {
  const known = taxProblems(before).map(({ message }) => message);
  const fault = taxProblems(after).find(({ message, wrong }) => wrong && !known.includes(message));
  if (fault) throw invalid(fault.message);
}
