import { one } from '../ui/elements.ts';

/** The header's search box. */
export function searchInput(): HTMLInputElement {
  return one('#search') as HTMLInputElement;
}
