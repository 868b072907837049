import { canOrder, quantityProblem } from '@motorcycle-parts/shared/catalogue/parts/sellable-range';
import type { ReactNode } from 'react';
import { formatPrice } from '../../catalogue/prices/shown-price.ts';
import { handOnFocus } from '../../platform/browser/hand-on-focus.ts';
import { Button } from '../../platform/ui/Button.tsx';
import { changeItem, removeItem } from './basket.ts';
import type { BasketItem } from './basket-storage.ts';
import type { QuotedLine } from './quote.ts';

interface Trouble {
  message: string;
  /** The button that puts it right. */
  label: string;
  apply: () => void;
}

function troubleOf({ partId, quantity, price }: BasketItem, { part, problem }: QuotedLine): Trouble | null {
  const message = problem?.message ?? '';
  if (!part || !canOrder(part.sellable)) return { message, label: 'Remove', apply: () => removeItem(partId) };
  const outside = problem && quantityProblem(quantity, part.sellable);
  if (outside) {
    const nearest = outside === 'tooLow' ? part.sellable.min : part.sellable.max;
    return { message, label: `Change to ${nearest}`, apply: () => changeItem(partId, { quantity: nearest }) };
  }
  if (part.yourPrice <= price) return null;
  const money = (amount: number): string => formatPrice(part, amount);
  return {
    message: `The price of ${part.name} has changed. It is now ${money(part.yourPrice)}. It was ${money(price)}.`,
    label: 'Accept the new price',
    apply: () => changeItem(partId, { price: part.yourPrice }),
  };
}

/** Whether a line cannot be ordered, or has become dearer without her having agreed. */
export function hasTrouble(items: BasketItem[], lines: QuotedLine[]): boolean {
  return lines.some((line) => items.some((item) => item.partId === line.partId && troubleOf(item, line)));
}

/** What stands in the way of ordering the line, and the one press that puts it right. */
export function LineProblem({ item, quoted }: { item: BasketItem; quoted: QuotedLine }): ReactNode {
  const fix = troubleOf(item, quoted);
  if (!fix) return null;
  return (
    <div className="callout col-span-full flex flex-wrap items-center justify-between gap-3 border-danger sm:col-start-2">
      <p role="alert" className="grow basis-56 wrap-anywhere">
        {fix.message}
      </p>
      <Button ref={handOnFocus} look="outline" small onClick={fix.apply}>
        {fix.label}
      </Button>
    </div>
  );
}
