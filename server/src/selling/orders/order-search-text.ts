import { searchText } from '../../platform/database/text.ts';

/** What the back office finds an order by. */
export function orderSearchText(
  { name, email, phone }: { name: string; email: string; phone: string },
  parts: { name: string }[],
): string {
  return searchText(name, email, phone, phone.replace(/\D/g, ''), ...parts.map((part) => part.name));
}
