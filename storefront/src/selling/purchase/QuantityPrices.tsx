import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { priceFor } from '@motorcycle-parts/shared/catalogue/prices/lowest-price';
import { formatCount } from '@motorcycle-parts/shared/platform/locale/locale';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type { ReactNode } from 'react';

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
      className="col-span-full grid grid-cols-[repeat(auto-fit,minmax(6rem,1fr))] gap-2"
    >
      {steps.map((step) => (
        <li
          key={step}
          aria-current={step === reached}
          className="rounded border border-steel-100 px-3 py-2 text-sm text-steel-700 aria-[current=true]:border-ink aria-[current=true]:bg-paper"
        >
          <span className="block">From {formatCount(step)}</span>{' '}
          <span className="text-base font-semibold text-ink wrap-anywhere">
            {formatMoney(priceFor(part, step), part.currency)}
          </span>{' '}
          each
        </li>
      ))}
    </ul>
  );
}
