import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { priceFor } from '@motorcycle-parts/shared/catalogue/prices/lowest-price';
import { formatCount } from '@motorcycle-parts/shared/platform/locale/locale';
import type { ReactNode } from 'react';
import { formatPrice } from '../../catalogue/prices/shown-price.ts';

/** The smallest order, and each larger quantity at which a unit gets cheaper. A sale may undercut a break. */
function stepsOf(part: Part): number[] {
  const { min } = part.sellable;
  const larger = (part.breaks ?? []).map(({ quantity }) => quantity).filter((quantity) => quantity > min);
  return [min, ...larger.filter((quantity) => priceFor(part, quantity) < priceFor(part, quantity - 1))];
}

/** What a unit costs at each quantity, with the step of the chosen quantity marked. */
export function QuantityPrices({ part, quantity }: { part: Part; quantity: number }): ReactNode {
  const steps = stepsOf(part);
  if (steps.length < 2) return null;
  const reached = steps.findLast((step) => step <= quantity);
  return (
    <ul
      aria-label="Quantity prices"
      className="col-span-full grid grid-cols-[repeat(auto-fit,minmax(4.5rem,1fr))] gap-y-2 text-sm text-steel-700"
    >
      {steps.map((step) => (
        <li
          key={step}
          aria-current={step === reached}
          className="border-b-2 border-steel-100 pr-2 pb-1.5 aria-[current=true]:border-mark aria-[current=true]:text-ink"
        >
          <span className="block">From {formatCount(step)}</span>{' '}
          <span className="text-base font-semibold text-ink wrap-anywhere">
            {formatPrice(part, priceFor(part, step))}
          </span>{' '}
          <span className="max-sm:sr-only">each</span>
        </li>
      ))}
    </ul>
  );
}
