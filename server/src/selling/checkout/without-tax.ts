import { toMajor } from '@motorcycle-parts/shared/platform/money/money';
import { share, sum } from '@motorcycle-parts/shared/platform/money/share';
import type { Quote } from '@motorcycle-parts/shared/selling/basket/basket-schemas';
import type { PricedBasket } from '@motorcycle-parts/shared/selling/pricing/price-basket';
import { WHOLE_RATE } from '@motorcycle-parts/shared/selling/pricing/price-basket';
import { gross } from '@motorcycle-parts/shared/selling/pricing/price-refund';

export type PricedLine = PricedBasket['lines'][number];

/** Rounded as `priceBasket` rounds, which rounds the tax and leaves the rest. */
function netOf(amount: number, { taxRate }: PricedLine): number {
  return amount - share(amount, taxRate, WHOLE_RATE + taxRate);
}

function netBeforeDiscount(line: PricedLine): number {
  return netOf(gross(line) + line.discount, line);
}

/** A line that was priced with tax included, in major units. Its total is rounded once, and not for each unit. */
export function lineWithoutTax(line: PricedLine, currency: string): Quote['lines'][number]['withoutTax'] {
  return {
    price: toMajor(share(line.price, WHOLE_RATE, WHOLE_RATE + line.taxRate), currency),
    total: toMajor(netBeforeDiscount(line), currency),
  };
}

/** The same for the basket's sums. With its tax they make its total exactly. */
export function sumsWithoutTax({ lines, delivery }: PricedBasket, currency: string): Quote['withoutTax'] {
  const goods = sum(lines, netBeforeDiscount);
  return {
    totalPrice: toMajor(goods, currency),
    discount: toMajor(goods - sum(lines, ({ net }) => net), currency),
    delivery: toMajor(
      sum(delivery, ({ net }) => net),
      currency,
    ),
  };
}
