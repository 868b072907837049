import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { quantityProblem } from '@motorcycle-parts/shared/catalogue/parts/sellable-range';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type { ReactNode } from 'react';
import { Button } from '../../platform/ui/Button.tsx';
import { changeItem, removeItem } from './basket.ts';
import type { BasketItem } from './basket-storage.ts';
import type { QuotedLine } from './quote.ts';

interface Fix {
  label: string;
  apply: () => void;
  detail?: string;
}

function fixFor({ partId, quantity, price }: BasketItem, part: Part | null): Fix | null {
  if (!part?.inStock) return { label: 'Remove', apply: () => removeItem(partId) };
  const problem = quantityProblem(quantity, part.sellable);
  if (problem) {
    const nearest = problem === 'tooLow' ? part.sellable.min : part.sellable.max;
    return { label: `Change to ${nearest}`, apply: () => changeItem(partId, { quantity: nearest }) };
  }
  if (price === part.price) return null;
  return {
    label: 'Accept the new price',
    detail: `It was ${formatMoney(price, part.currency)}.`,
    apply: () => changeItem(partId, { price: part.price }),
  };
}

/** Why checkout would refuse the line, and the one press that puts it right. */
export function LineProblem({ item, quoted }: { item: BasketItem; quoted: QuotedLine }): ReactNode {
  const fix = quoted.problem && fixFor(item, quoted.part);
  if (!fix) return null;
  return (
    <div className="col-span-full flex flex-wrap items-center justify-between gap-3 rounded border-l-4 border-danger bg-paper p-3 pl-4 sm:col-start-2">
      <p role="alert" className="grow basis-56 wrap-anywhere">
        {quoted.problem?.message} {fix.detail}
      </p>
      <Button look="outline" small onClick={fix.apply}>
        {fix.label}
      </Button>
    </div>
  );
}
