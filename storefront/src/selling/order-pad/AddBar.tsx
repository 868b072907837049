import { counted } from '@motorcycle-parts/shared/platform/locale/locale';
import { formatMinor, toMinor } from '@motorcycle-parts/shared/platform/money/money';
import { lineTotal } from '@motorcycle-parts/shared/selling/pricing/price-basket';
import type { ReactElement } from 'react';
import { shownAmount, taxWords } from '../../catalogue/prices/shown-price.ts';
import { Button } from '../../platform/ui/Button.tsx';
import { Icon } from '../../platform/ui/Icon.tsx';
import { type ReadyLine, type ReviewedLine, readyOf } from './review.ts';

export function describeLines(lines: ReviewedLine[]): string {
  const ready = readyOf(lines).length;
  const open = lines.length - ready;
  return `${counted(ready, 'line')} ready${open ? `, ${open} to check` : ''}`;
}

/** Parts can have different rates of tax, so the total is the sum of the lines as they are shown. */
function shownMinor({ part, price, quantity }: ReadyLine): number {
  return toMinor(shownAmount(part, lineTotal(price, quantity, part.currency)), part.currency);
}

interface Props {
  lines: ReviewedLine[];
  onAdd: () => void;
  isAdding?: boolean;
}

/** It stays in view below a long list. */
export function AddBar({ lines, onAdd, isAdding }: Props): ReactElement {
  const ready = readyOf(lines);
  const part = ready[0]?.part;
  const total = ready.reduce((sum, line) => sum + shownMinor(line), 0);
  return (
    <div className="sticky bottom-0 flex items-center justify-between gap-4 border-t-2 border-ink bg-white py-3 in-[dialog]:-bottom-5 sm:in-[dialog]:-bottom-7">
      <p className="text-sm text-steel-700">
        {describeLines(lines)}
        {part && (
          <span className="block">
            <strong className="title text-2xl text-ink">{formatMinor(total, part.currency)}</strong>{' '}
            {taxWords(part)}
          </span>
        )}
      </p>
      <Button disabled={ready.length === 0} loading={isAdding} onClick={onAdd}>
        <Icon name="basket-plus-outline" className="size-6 max-sm:hidden" />
        Add to basket
      </Button>
    </div>
  );
}
