import { one } from '../../platform/browser/elements.ts';

/** The header's search box. */
export function searchInput(): HTMLInputElement {
  return one('#search') as HTMLInputElement;
}
