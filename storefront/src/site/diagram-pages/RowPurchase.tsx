import type { DiagramItem } from '@motorcycle-parts/shared/catalogue/diagrams/diagram-schemas';
import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { canOrder } from '@motorcycle-parts/shared/catalogue/parts/sellable-range';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { type ReactElement, useState } from 'react';
import { partAddress } from '../../catalogue/parts/part-address.ts';
import { PartPrice } from '../../catalogue/prices/PartPrice.tsx';
import { Button } from '../../platform/ui/Button.tsx';
import { RowQuantity } from './RowQuantity.tsx';

interface Props {
  part: Part;
  needed: DiagramItem['quantity'];
  inBasket: number;
  linkedBike: KnownBike | null;
  onAdd: (part: Part, quantity: number) => void;
}

/** A row's price, and the way to buy it. */
export function RowPurchase({ part, needed, inBasket, linkedBike, onAdd }: Props): ReactElement {
  const [typed, setTyped] = useState(String(needed));
  const quantity = Math.min(Number(typed), LIMITS.quantity) || needed;
  const { sellable, name } = part;

  function add(): void {
    setTyped(String(quantity));
    onAdd(part, quantity);
  }

  return (
    <div data-price className="w-28 shrink-0 text-right">
      <p className="mb-1 leading-snug font-semibold">
        <PartPrice part={part} quantity={Math.max(Math.min(quantity, sellable.max), sellable.min)} />
      </p>
      {canOrder(sellable) ? (
        <div className="flex gap-1 noscript:hidden print:hidden">
          <RowQuantity name={name} typed={typed} onType={setTyped} onEnter={add} />
          <Button small aria-label={`Add ${name} to basket`} onClick={add}>
            Add
          </Button>
        </div>
      ) : (
        <a href={partAddress(part, linkedBike)} className="link block text-sm">
          Alternatives, or a mail when it is back<span className="sr-only"> for {name}</span>
        </a>
      )}
      {inBasket > 0 && (
        <a href="/basket" className="block pt-1 text-sm font-semibold text-success underline">
          {inBasket} in basket
        </a>
      )}
    </div>
  );
}
