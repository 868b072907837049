import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { describeFit } from '@motorcycle-parts/shared/catalogue/fitment/verdict';
import { describeLack } from '@motorcycle-parts/shared/catalogue/parts/wait-words';
import { priceFor } from '@motorcycle-parts/shared/catalogue/prices/lowest-price';
import type { PadChoice } from '@motorcycle-parts/shared/selling/order-pad/pad-schemas';
import { type ReactElement, useId } from 'react';
import { useChosenBike } from '../../catalogue/garage/use-garage.ts';
import { formatPrice, taxWords } from '../../catalogue/prices/shown-price.ts';
import { Choice } from '../../platform/ui/Choice.tsx';
import { idOfChoice } from './draft.ts';
import type { ReviewedLine } from './review.ts';

function detailOf({ part, quantity, replaces, sharedNumber }: PadChoice, bike: KnownBike | null): string {
  const price = `${formatPrice(part, priceFor(part, quantity ?? 1))} ${taxWords(part)}`.trim();
  const stock = part.inStock ? 'In stock' : describeLack(part);
  const fit = part.fit && bike ? [describeFit(part.fit, bike), ...part.fit.notes] : [];
  const why = [replaces && `Replaces ${replaces}`, sharedNumber && `Same number ${sharedNumber}`];
  return [...fit, price, stock, part.brand, part.sku !== sharedNumber && part.sku, ...why]
    .filter(Boolean)
    .join(' · ');
}

interface Props {
  line: ReviewedLine;
  onPick: (choice: PadChoice) => void;
}

/** They stay after she has chosen, because the arrow keys choose each one that they pass. */
export function LineChoices({ line, onPick }: Props): ReactElement {
  const name = useId();
  const bike = useChosenBike();
  const chosen = line.part && idOfChoice({ ...line, part: line.part });
  return (
    <div role="radiogroup" aria-label={`The part for ${line.text}`} className="col-span-full grid gap-1.5">
      {line.choices.some(({ sharedNumber }) => sharedNumber) && (
        <p className="text-sm text-steel-700">You can choose a part with the same number instead.</p>
      )}
      {line.choices.map((choice) => (
        <Choice
          key={idOfChoice(choice)}
          name={name}
          label={choice.quantity ? `${choice.quantity} × ${choice.part.name}` : choice.part.name}
          detail={detailOf(choice, bike)}
          checked={idOfChoice(choice) === chosen}
          onChange={() => onPick(choice)}
        />
      ))}
    </div>
  );
}
