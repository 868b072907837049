import { describeWait, waitFor } from '@motorcycle-parts/shared/catalogue/parts/wait-words';
import { formatCount } from '@motorcycle-parts/shared/platform/locale/locale';
import type { PadChoice } from '@motorcycle-parts/shared/selling/order-pad/pad-schemas';
import { lineTotal } from '@motorcycle-parts/shared/selling/pricing/price-basket';
import type { ReactElement, ReactNode } from 'react';
import { partAddress } from '../../catalogue/parts/part-address.ts';
import { PartPrice } from '../../catalogue/prices/PartPrice.tsx';
import { formatPrice, perUnit } from '../../catalogue/prices/shown-price.ts';
import { Button } from '../../platform/ui/Button.tsx';
import { Icon } from '../../platform/ui/Icon.tsx';
import { WaitNote } from '../waiting/WaitNote.tsx';
import { LineChoices } from './LineChoices.tsx';
import type { ReviewedLine } from './review.ts';

function Availability({ line: { part, quantity, held, problem } }: { line: ReviewedLine }): ReactNode {
  if (!part || problem) return null;
  const wait = describeWait(waitFor({ ...part, maxqty: Math.max(part.maxqty - held, 0) }, quantity ?? 0));
  return (
    <div className="flex flex-wrap gap-x-2 text-sm">
      {wait ? <WaitNote words={wait} /> : <p className="font-semibold text-success">In stock</p>}
      {held > 0 && <p className="text-steel-700">Adds to {formatCount(held)} in your basket or above</p>}
    </div>
  );
}

function Found({ line }: { line: ReviewedLine }): ReactNode {
  const { part, quantity, replaces, inAll } = line;
  if (!part) return <p className="font-mono font-semibold">{line.text}</p>;
  return (
    <>
      <p className="font-semibold">
        {quantity && `${formatCount(quantity)} × `}
        <a href={partAddress(part)} className="hover:underline">
          {part.name}
        </a>
      </p>
      <p className="text-sm text-steel-700">
        <PartPrice part={part} quantity={inAll} /> {perUnit(part)}
        {[part.brand, part.sku].map((fact) => fact && ` · ${fact}`)}
      </p>
      {replaces && <p className="text-sm font-semibold">Replaces {replaces}</p>}
    </>
  );
}

interface Props {
  line: ReviewedLine;
  onPick: (choice: PadChoice) => void;
  onQuantity: (quantity: number) => void;
  /** Shown below the part. */
  children?: ReactNode;
}

export function LineRow({ line, onPick, onQuantity, children }: Props): ReactElement {
  const { part, quantity, price, problem, nearest } = line;
  return (
    <li className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-3 py-3 wrap-anywhere">
      <Icon
        name={problem ? 'alert-circle-outline' : 'check-circle-outline'}
        className={`size-6 ${problem ? 'text-danger' : 'text-success'}`}
      />
      <div className="grid grid-cols-[minmax(0,1fr)_auto] gap-x-4 gap-y-1.5">
        <div>
          <Found line={line} />
          <Availability line={line} />
          {problem && <p className="text-sm font-semibold text-danger">{problem.message}</p>}
        </div>
        {part && quantity && !problem && (
          <p className="title text-xl">{formatPrice(part, lineTotal(price, quantity, part.currency))}</p>
        )}
        {line.choices.length > 0 && <LineChoices line={line} onPick={onPick} />}
        {nearest && (
          <Button
            look="outline"
            small
            className="col-span-full justify-self-start"
            onClick={() => onQuantity(nearest)}
          >
            Change to {nearest}
          </Button>
        )}
        {children}
      </div>
    </li>
  );
}
