import type { Equivalent } from '@motorcycle-parts/shared/catalogue/equivalents/equivalent-schemas';
import { type ReactNode, useId } from 'react';
import { flushSync } from 'react-dom';
import { EquivalentRow } from '../../catalogue/equivalents/EquivalentRow.tsx';
import { Button } from '../../platform/ui/Button.tsx';
import { swapItem } from './basket.ts';
import type { QuotedLine } from './quote.ts';

/** The id of a basket line's heading. */
export function lineNameId(partId: string): string {
  return `line-${partId}`;
}

/** What can be ordered in place of a sold-out line. A quantity that the new part cannot meet is then pointed out. */
export function LineSwaps({ quoted: { partId, equivalents, bike } }: { quoted: QuotedLine }): ReactNode {
  const titleId = useId();
  if (!equivalents) return null;

  function swap(part: Equivalent): void {
    flushSync(() => swapItem(partId, part));
    // The button has gone with the old line.
    document.getElementById(lineNameId(part._id))?.focus();
  }

  return (
    <div className="col-span-full rounded border border-steel-300 px-4 pt-3 sm:col-start-2">
      <h3 id={titleId} className="eyebrow text-steel-700">
        You can have instead
      </h3>
      <ul aria-labelledby={titleId} className="divide-y divide-steel-100">
        {equivalents.map((part) => (
          <EquivalentRow
            key={part._id}
            part={part}
            fitFor={bike}
            action={() => (
              <Button small aria-label={`Swap for ${part.name}`} onClick={() => swap(part)}>
                Swap
              </Button>
            )}
          />
        ))}
      </ul>
    </div>
  );
}
