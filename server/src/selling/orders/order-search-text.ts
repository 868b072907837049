import { keyOf } from '@motorcycle-parts/shared/platform/text/fold';
import { searchText } from '../../platform/database/text.ts';

/** What the back office finds an order by. The phone and each SKU are there as typed and without punctuation. */
export function orderSearchText(
  { name, email, phone, reference }: { name: string; email: string; phone: string; reference?: string },
  parts: { name: string; sku: string }[],
): string {
  const goods = parts.flatMap((part) => (part.sku ? [part.name, part.sku, keyOf(part.sku)] : [part.name]));
  return searchText(
    name,
    email,
    phone,
    phone.replace(/\D/g, ''),
    ...(reference ? [reference] : []),
    ...goods,
  );
}
