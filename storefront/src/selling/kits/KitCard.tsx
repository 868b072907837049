import { describeYears } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import type { KitOffer, KitSwap } from '@motorcycle-parts/shared/catalogue/kits/kit-schemas';
import { type ReactElement, useId, useState } from 'react';
import { adoptBike } from '../../catalogue/garage/adopt-bike.ts';
import { Badge } from '../../platform/ui/Badge.tsx';
import { basketItems, storeBasket } from '../basket/basket-storage.ts';
import { useBasket } from '../basket/use-basket.ts';
import { KitFoot } from './KitFoot.tsx';
import { KitRow } from './KitRow.tsx';
import { type LineChoice, type PlannedLine, planKit } from './plan-kit.ts';
import { SwapDialog } from './SwapDialog.tsx';

interface Props {
  kit: KitOffer;
  bike: KnownBike;
  /** Whether its lines are in view at first. */
  isOpen: boolean;
  /** False until a press would do what the card shows. */
  isReady: boolean;
}

function describeUse({ fitment, lines }: KitOffer, bike: KnownBike): string {
  const years = fitment.map((row) => [describeYears(row), row.note].filter(Boolean).join(', ')).join('; ');
  const needsYear = !bike.year && lines.some(({ part }) => part?.fit?.needsYear);
  return needsYear ? `${years} · Choose your year to check each part` : years;
}

export function KitCard({ kit, bike, isOpen, isReady }: Props): ReactElement {
  const nameId = useId();
  const basket = useBasket();
  const [choices, setChoices] = useState<Record<string, LineChoice>>({});
  const [swapping, setSwapping] = useState<PlannedLine>();
  const [added, setAdded] = useState<{ lines: PlannedLine[]; basket: unknown }>();
  // What was added stays on show until the basket changes, or the card would at once describe a second kit.
  const addedLines = added?.basket === basket ? added.lines : undefined;
  const lines = addedLines ?? planKit(kit.lines, choices, basket).lines;

  function choose(key: string, choice: LineChoice): void {
    setChoices({ ...choices, [key]: choice });
    setAdded(undefined);
    setSwapping(undefined);
  }

  function planWith(key: string, swap?: KitSwap): PlannedLine {
    const planned = planKit(kit.lines, { ...choices, [key]: { swap } }, basket).lines;
    return planned.find(({ line }) => line.key === key) as PlannedLine;
  }

  function add(): void {
    const plan = planKit(kit.lines, choices, basketItems());
    storeBasket(plan.items);
    adoptBike(bike);
    setAdded({ lines: plan.lines, basket: basketItems() });
  }

  return (
    <article
      aria-labelledby={nameId}
      className="min-w-0 rounded-lg border border-steel-300 bg-white p-4 sm:p-6"
    >
      <div className="flex items-start justify-between gap-3">
        <h3 id={nameId} className="title text-2xl wrap-anywhere">
          {kit.name}
        </h3>
        {kit.sample && <Badge>Sample</Badge>}
      </div>
      <p className="mt-1 text-sm text-steel-700 wrap-anywhere">{describeUse(kit, bike)}</p>
      {kit.note && <p className="mt-2 whitespace-pre-line text-graphite wrap-anywhere">{kit.note}</p>}
      <fieldset disabled={!isReady} className="min-w-0">
        <details open={isOpen}>
          <summary className="cursor-pointer py-3 text-sm font-semibold hover:text-accent">
            What is in it: untick what you have
          </summary>
          <ul className="divide-y divide-steel-100 border-t border-steel-100">
            {lines.map((planned) => (
              <KitRow
                key={planned.line.key}
                planned={planned}
                bike={bike}
                onTick={(isTicked) => choose(planned.line.key, { swap: planned.swap, isLeftOut: !isTicked })}
                onSwap={() => setSwapping(planned)}
              />
            ))}
          </ul>
        </details>
        <KitFoot lines={lines} isAdded={Boolean(addedLines)} nameId={nameId} onAdd={add} />
      </fieldset>
      {swapping && (
        <SwapDialog
          kitId={kit._id}
          bike={bike}
          current={swapping}
          planWith={(swap) => planWith(swapping.line.key, swap)}
          onChoose={(swap) => choose(swapping.line.key, { swap })}
          onClose={() => setSwapping(undefined)}
        />
      )}
    </article>
  );
}
