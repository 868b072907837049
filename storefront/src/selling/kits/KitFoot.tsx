import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type { ReactElement } from 'react';
import { taxWords } from '../../catalogue/prices/shown-price.ts';
import { Button } from '../../platform/ui/Button.tsx';
import { Icon } from '../../platform/ui/Icon.tsx';
import { Warning } from './Availability.tsx';
import { countParts, describeExceptions, isUnlisted, lackingLines, nameOf } from './kit-words.ts';
import { type PlannedLine, totalOf } from './plan-kit.ts';

interface Props {
  lines: PlannedLine[];
  /** Whether these lines have just been added. */
  isAdded: boolean;
  nameId: string;
  onAdd: () => void;
}

function Added({ lines }: Pick<Props, 'lines'>): ReactElement {
  const isAny = lines.some(({ adding }) => adding > 0);
  return (
    <div className="callout mt-3 wrap-anywhere">
      <p className="font-semibold">
        {isAny ? `Added ${countParts(lines)} to your basket.` : 'Nothing was added.'}{' '}
        <a href="/basket" className="link whitespace-nowrap">
          Go to basket
        </a>
      </p>
      <p className="text-sm whitespace-pre-line">{describeExceptions(lines).join('\n')}</p>
    </div>
  );
}

/** The total and the button. It repeats what is amiss, because the lines may be folded away or out of view. */
export function KitFoot({ lines, isAdded, nameId, onAdd }: Props): ReactElement {
  const part = lines.find((line) => line.part)?.part;
  const lacking = lackingLines(lines).map(nameOf).join(', ');
  const unlisted = lines
    .filter((line) => line.adding > 0 && isUnlisted(line))
    .map(nameOf)
    .join(', ');
  return (
    <div className="border-t-2 border-ink pt-3">
      <div className="flex flex-wrap items-center justify-between gap-3">
        <p aria-live="polite" aria-atomic className="text-sm text-steel-700">
          {part && (
            <span data-price className="block">
              <strong className="title text-3xl text-ink">
                {formatMoney(totalOf(lines, part.currency), part.currency)}
              </strong>{' '}
              {taxWords(part)}
            </span>
          )}{' '}
          for {countParts(lines)}
        </p>
        <Button
          look={isAdded ? 'quiet' : 'primary'}
          className="max-sm:px-4"
          aria-describedby={nameId}
          disabled={!isAdded && lines.every(({ adding }) => adding === 0)}
          // The second click of a double click must not add a second kit.
          onClick={({ detail }) => detail < 2 && onAdd()}
        >
          <Icon name="basket-plus-outline" className="size-6 max-sm:hidden" />
          {isAdded ? 'Add kit again' : 'Add kit to basket'}
        </Button>
      </div>
      <div className="mt-2 grid gap-1 empty:hidden">
        {lacking && !isAdded && <Warning>{`The kit is not complete. Missing or short: ${lacking}`}</Warning>}
        {unlisted && <Warning>{`Not listed for this bike: ${unlisted}`}</Warning>}
      </div>
      <div aria-live="polite">{isAdded && <Added lines={lines} />}</div>
    </div>
  );
}
