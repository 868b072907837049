import type { Spot } from '@motorcycle-parts/shared/catalogue/diagrams/diagram-schemas';
import { type KeyboardEvent, type PointerEvent, type ReactElement, useState } from 'react';
import { moveSpot, type SpotId } from './drawing.ts';
import { nudged, shifted, standingAt } from './positions.ts';
import type { Change } from './use-drawing.ts';

interface Props {
  id: SpotId;
  spot: Spot;
  label: string;
  isSelected: boolean;
  change: Change;
  onRemove: () => void;
}

/** A hand that moves by fewer pixels than this has only clicked. */
const STEADY = 3;

export function SpotButton({ id, spot, label, isSelected, change, onRemove }: Props): ReactElement {
  const [drag, setDrag] = useState<{ grip: Spot; to?: Spot }>();
  const select = (): void => change((drawing) => ({ ...drawing, selected: id }));

  function grip(event: PointerEvent): void {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    setDrag({ grip: { x: event.clientX, y: event.clientY } });
  }

  function follow(event: PointerEvent): void {
    if (!drag) return;
    const pixels = { x: event.clientX - drag.grip.x, y: event.clientY - drag.grip.y };
    if (drag.to || Math.hypot(pixels.x, pixels.y) >= STEADY)
      setDrag({ ...drag, to: shifted(spot, pixels, event) });
  }

  function drop(): void {
    const to = drag?.to;
    if (to) change((drawing) => moveSpot(drawing, id, to));
    setDrag(undefined);
  }

  function onKey(event: KeyboardEvent): void {
    const to = nudged(spot, event);
    if (to) change((drawing) => moveSpot(drawing, id, to), label);
    if (['Delete', 'Backspace'].includes(event.key)) onRemove();
  }

  return (
    <button
      type="button"
      className={isSelected ? 'spot selected' : 'spot'}
      aria-label={label}
      style={standingAt(drag?.to ?? spot)}
      onClick={select}
      onPointerDown={grip}
      onPointerMove={follow}
      onPointerUp={drop}
      onPointerCancel={() => setDrag(undefined)}
      onKeyDown={onKey}
    >
      {id.ref}
    </button>
  );
}
