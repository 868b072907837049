import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { formatCount } from '@motorcycle-parts/shared/platform/locale/locale';
import { type ReactElement, useId } from 'react';
import { FitBadge } from '../../catalogue/fitment/FitBadge.tsx';
import { PartPicture } from '../../catalogue/images/PartPicture.tsx';
import { partAddress } from '../../catalogue/parts/part-address.ts';
import { Icon } from '../../platform/ui/Icon.tsx';
import { Availability } from './Availability.tsx';
import { isUnlisted, nameOf } from './kit-words.ts';
import { LinePrice } from './LinePrice.tsx';
import type { PlannedLine } from './plan-kit.ts';

interface Props {
  planned: PlannedLine;
  bike: KnownBike;
  onTick: (isTicked: boolean) => void;
  onSwap: () => void;
}

function originOf({ line, swap }: PlannedLine): string {
  if (swap) return `Instead of ${nameOf({ line, part: line.part })}`;
  return line.replaces === null ? '' : `Replaces ${line.replaces || 'an earlier part'}`;
}

export function KitRow({ planned, bike, onTick, onSwap }: Props): ReactElement {
  const nameId = useId();
  const { line, part, problem, isLeftOut, adding, wanted } = planned;
  const cannotBeHad = problem === 'gone' || problem === 'soldOut';
  const details = [line.note, part?.sku, ...(part?.fit?.notes ?? [])].filter(Boolean).join(' · ');
  const origin = originOf(planned);

  return (
    <li className="flex items-start gap-x-3 py-3">
      <label className="-m-3 grid size-11 shrink-0 cursor-pointer place-items-center has-disabled:cursor-default sm:mt-0">
        <input
          type="checkbox"
          className="size-5 accent-accent"
          aria-labelledby={nameId}
          checked={!isLeftOut && !cannotBeHad}
          disabled={cannotBeHad}
          onChange={({ target }) => onTick(target.checked)}
        />
      </label>
      <PartPicture
        square
        img={part?.img ?? ''}
        sizes="48px"
        className={`w-12 shrink-0 max-sm:hidden ${adding ? '' : 'opacity-50'}`}
      />
      <div className="min-w-0 grow">
        <p
          id={nameId}
          className={`leading-snug wrap-anywhere ${adding ? 'font-semibold' : 'text-steel-700'}`}
        >
          {formatCount(adding || wanted)} ×{' '}
          {part ? (
            <a href={partAddress(part, bike)} className="hover:text-accent hover:underline">
              {part.name}
            </a>
          ) : (
            nameOf(planned)
          )}
        </p>
        {details && <p className="text-sm text-steel-700 wrap-anywhere">{details}</p>}
        {origin && <p className="text-sm font-semibold wrap-anywhere">{origin}</p>}
        <Availability planned={planned} />
        {isUnlisted(planned) && <FitBadge fit={part?.fit} bike={bike} />}
      </div>
      <div className="grid shrink-0 justify-items-end">
        <LinePrice planned={planned} />
        {(line.swappable || planned.swap) && (
          <button
            type="button"
            aria-describedby={nameId}
            onClick={onSwap}
            className="link -mb-2 flex min-h-10 items-center gap-1 text-sm"
          >
            <Icon name="swap-horizontal" className="size-5" />
            Swap
          </button>
        )}
      </div>
    </li>
  );
}
