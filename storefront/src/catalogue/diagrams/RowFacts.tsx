import type { DiagramItem } from '@motorcycle-parts/shared/catalogue/diagrams/diagram-schemas';
import type { Fit, KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { keyOf } from '@motorcycle-parts/shared/platform/text/fold';
import type { ReactElement } from 'react';
import { FitBadge } from '../fitment/FitBadge.tsx';
import { partAddress } from '../parts/part-address.ts';
import { StockNote } from '../parts/StockNote.tsx';
import { rowName } from './diagram-rows.ts';

export interface RowBikes {
  /** The bike that the parts' `fit` was worked out for. */
  bike: KnownBike | null;
  /** What the page says of the whole diagram and that bike. */
  diagramFit: Fit | undefined;
  /** The bike that links carry on. */
  linkedBike: KnownBike | null;
}

/** The list's own number stands beside the shop's, because it is the one in the rider's manual. */
function numbersOf({ part, number, name, replaces }: DiagramItem): string[] {
  if (!part) return [name && number];
  const isOther = number && !replaces && keyOf(number) !== keyOf(part.sku);
  return [[part.brand, part.sku].filter(Boolean).join(' '), isOther ? `for ${number}` : ''];
}

/** What a row says of its part, but for the price. */
export function RowFacts({
  item,
  bike,
  diagramFit,
  linkedBike,
}: RowBikes & { item: DiagramItem }): ReactElement {
  const { part, replaces, remark, quantity, number } = item;
  const fit = part?.fit;
  // Under "Fits your bike", a row only has to say where it does not, or on what further conditions.
  const fitsToo = diagramFit?.state === 'fits' && fit?.state !== 'notListed';
  const isSaid = fitsToo || (diagramFit?.needsYear && fit?.needsYear);
  const conditions = fit?.notes.filter((note) => !diagramFit?.notes.includes(note)) ?? [];
  return (
    <div className="min-w-0 grow text-sm text-steel-700 wrap-anywhere">
      <p className="text-base leading-snug font-semibold text-ink">
        {part ? (
          <a href={partAddress(part, linkedBike)} className="underline-offset-4 hover:underline">
            {part.name}
          </a>
        ) : (
          rowName(item)
        )}
      </p>
      <p>{[...numbersOf(item), `${quantity}\u00a0needed`].filter(Boolean).join(' · ')}</p>
      {replaces && (
        <p className="font-semibold text-accent">
          Replaces {number || replaces.number || replaces.name || 'an earlier part'}
        </p>
      )}
      {remark && <p className="text-ink">{remark}</p>}
      {part ? <StockNote part={part} /> : <p className="font-semibold">Not in our catalogue</p>}
      {isSaid ? conditions.length > 0 && <p>{conditions.join('; ')}</p> : <FitBadge fit={fit} bike={bike} />}
    </div>
  );
}
