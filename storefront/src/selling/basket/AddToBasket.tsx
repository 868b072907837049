import { canOrder } from '@motorcycle-parts/shared/catalogue/parts/sellable-range';
import { type ReactElement, useEffect, useState } from 'react';
import { Button } from '../../platform/ui/Button.tsx';
import { Icon } from '../../platform/ui/Icon.tsx';
import { type Addition, addToBasket, type BasketPart, quantityIn } from './basket.ts';
import { useBasket } from './use-basket.ts';

const MESSAGE_MS = 3000;

interface Props {
  part: BasketPart;
  /** How many a press adds. Null while the customer's choice is not one that can be ordered. */
  quantity?: number | null;
  /** An icon alone, to stand beside a card's own button. */
  compact?: boolean;
  /** The id of the part's name, where a page has many of these. */
  describedBy?: string;
}

export function AddToBasket({ part, quantity = 1, compact, describedBy }: Props): ReactElement {
  const inBasket = quantityIn(useBasket(), part._id);
  const [addition, setAddition] = useState<Addition>();

  useEffect(() => {
    if (!addition) return;
    const timer = setTimeout(() => setAddition(undefined), MESSAGE_MS);
    return () => clearTimeout(timer);
  }, [addition]);

  return (
    <div className="relative grid shrink-0">
      <Button
        look={compact ? 'quiet' : 'primary'}
        small={compact}
        className={compact ? 'w-11 px-0!' : ''}
        aria-label="Add to basket"
        title={compact ? 'Add to basket' : undefined}
        aria-describedby={describedBy}
        disabled={!quantity || !canOrder(part.sellable)}
        onClick={() => setAddition(addToBasket(part, quantity ?? 0))}
      >
        <Icon name="basket-plus-outline" className="size-6" />
        {!compact && 'Add to basket'}
      </Button>
      {inBasket > 0 && (
        <span className="count-bubble pointer-events-none -top-2 -right-1.5 bg-ink text-white">
          {inBasket}
          <span className="sr-only"> in your basket</span>
        </span>
      )}
      <div aria-live="polite" className="pointer-events-none absolute right-0 bottom-full z-10 mb-3">
        {addition && (
          <p className="w-max max-w-36 rounded bg-ink px-3 py-2 text-sm text-white shadow-lg sm:max-w-64">
            {addition.message}
          </p>
        )}
      </div>
    </div>
  );
}
