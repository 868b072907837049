import type { SellableRange } from '@motorcycle-parts/shared/catalogue/parts/sellable-range';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { type ReactElement, useState } from 'react';
import { Icon } from '../../platform/ui/Icon.tsx';

interface Props {
  quantity: number;
  range: SellableRange;
  describedBy?: string;
  onChange: (quantity: number) => void;
}

/** The buttons stay within the range. A typed number may leave it, so that the reason can be shown. */
export function QuantityStepper({ quantity, range, describedBy, onChange }: Props): ReactElement {
  const [blank, setBlank] = useState(false);

  function type(text: string): void {
    if (!/^\d*$/.test(text)) return;
    const typed = Math.min(Number(text), LIMITS.quantity);
    setBlank(typed === 0);
    if (typed > 0) onChange(typed);
  }

  const step = (label: string, icon: 'minus' | 'plus', next: number, possible: boolean): ReactElement => (
    <button
      type="button"
      aria-label={label}
      aria-describedby={describedBy}
      aria-disabled={!possible}
      onClick={() => possible && onChange(Math.min(Math.max(next, range.min), range.max))}
      className="grid size-11 place-items-center rounded hover:bg-paper aria-disabled:cursor-not-allowed aria-disabled:text-steel-300"
    >
      <Icon name={icon} />
    </button>
  );

  return (
    <div className="flex items-center rounded border border-steel-500">
      {step('One fewer', 'minus', quantity - 1, quantity > range.min)}
      <input
        inputMode="numeric"
        aria-label="Quantity"
        aria-describedby={describedBy}
        value={blank ? '' : quantity}
        onChange={({ target }) => type(target.value)}
        onBlur={() => setBlank(false)}
        className="w-14 text-center font-semibold"
      />
      {step('One more', 'plus', quantity + 1, quantity < range.max)}
    </div>
  );
}
