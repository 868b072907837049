import type { DiagramItem } from '@motorcycle-parts/shared/catalogue/diagrams/diagram-schemas';
import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { memo, type ReactElement } from 'react';
import { referenceId } from '../../catalogue/diagrams/diagram-address.ts';
import type { DiagramReference } from '../../catalogue/diagrams/diagram-rows.ts';
import { type RowBikes, RowFacts } from '../../catalogue/diagrams/RowFacts.tsx';
import { AskAbout } from '../../selling/enquiries/AskAbout.tsx';
import { RowPurchase } from './RowPurchase.tsx';

const NUMBER =
  'min-h-8 max-w-16 min-w-8 self-start rounded-2xl border px-1 text-sm font-semibold wrap-anywhere';
const LOOKS = {
  lit: 'border-accent bg-accent text-white',
  placed: 'border-graphite bg-white',
  unplaced: 'border-dashed border-steel-500 text-steel-700',
};

interface Props extends RowBikes {
  reference: DiagramReference;
  /** The diagram's. */
  slug: string;
  isLit: boolean;
  isPointed: boolean;
  /** The units of each of its rows in the basket, joined by commas. As text, it is the same while they are. */
  inBasket: string;
  onAdd: (part: Part, quantity: number) => void;
}

/** One reference in the list, with all of its rows. Its clicks and its focus are heard by the list. */
export const ReferenceRows = memo(function ReferenceRows({
  reference: { ref, items, spots },
  slug,
  isLit,
  isPointed,
  inBasket,
  onAdd,
  ...bikes
}: Props): ReactElement {
  const look = spots.length > 0 ? 'placed' : 'unplaced';
  const units = inBasket.split(',').map(Number);
  const action = (item: DiagramItem, index: number): ReactElement =>
    item.part ? (
      <RowPurchase
        part={item.part}
        needed={item.quantity}
        inBasket={units[index] ?? 0}
        linkedBike={bikes.linkedBike}
        onAdd={onAdd}
      />
    ) : (
      <div className="w-28 shrink-0 [&>*>a]:text-sm">
        <AskAbout number={item.number} name={item.name} seenIn={{ slug, ref }} bike={bikes.linkedBike} />
      </div>
    );

  return (
    <li
      id={referenceId(ref)}
      data-ref={ref}
      aria-label={`No. ${ref}`}
      aria-current={isLit || undefined}
      tabIndex={-1}
      className={`grid break-inside-avoid grid-cols-[auto_minmax(0,1fr)] gap-2.5 border-b border-steel-100 p-2.5 ${isPointed ? 'bg-paper' : ''}`}
    >
      <button
        type="button"
        aria-label={spots.length > 0 ? `Show ${ref} in the picture` : `${ref}, not marked in the picture`}
        className={`${NUMBER} ${LOOKS[isLit ? 'lit' : look]}`}
      >
        {ref}
      </button>
      {items.map((item, index) => (
        <div
          key={index}
          className="col-start-2 flex gap-2 nth-[n+3]:border-t nth-[n+3]:border-dashed nth-[n+3]:border-steel-300 nth-[n+3]:pt-2.5"
        >
          <RowFacts item={item} {...bikes} />
          {action(item, index)}
        </div>
      ))}
    </li>
  );
});
