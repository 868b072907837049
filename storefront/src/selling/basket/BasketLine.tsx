import { canOrder } from '@motorcycle-parts/shared/catalogue/parts/sellable-range';
import { describeWait } from '@motorcycle-parts/shared/catalogue/parts/wait-words';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import { lineTotal } from '@motorcycle-parts/shared/selling/pricing/price-basket';
import type { ReactElement } from 'react';
import { FitBadge } from '../../catalogue/fitment/FitBadge.tsx';
import { PartPicture } from '../../catalogue/images/PartPicture.tsx';
import { partAddress } from '../../catalogue/parts/part-address.ts';
import { PartPrice } from '../../catalogue/prices/PartPrice.tsx';
import { handOnFocus } from '../../platform/browser/hand-on-focus.ts';
import { WaitNote } from '../waiting/WaitNote.tsx';
import { changeItem, removeItem } from './basket.ts';
import type { BasketItem } from './basket-storage.ts';
import { LineProblem } from './LineProblem.tsx';
import { LineSwaps, lineNameId } from './LineSwaps.tsx';
import { QuantityStepper } from './QuantityStepper.tsx';
import type { QuotedLine } from './quote.ts';

const ANY_QUANTITY = { min: 1, max: LIMITS.quantity };

interface Props {
  item: BasketItem;
  /** Missing until the line has been priced. */
  quoted: QuotedLine | undefined;
  currency: string | undefined;
  collects: boolean;
}

export function BasketLine({ item, quoted, currency, collects }: Props): ReactElement {
  const nameId = lineNameId(item.partId);
  const part = quoted?.part;
  const { name } = part ?? item;
  const price = quoted?.part ? quoted.price : item.price;
  // A buyer abroad may pay another price, and then the crossed-out one does not compare.
  const net = quoted?.withoutTax;
  const isShelfPrice = part && quoted.price === quoted.shelfPrice && !net;

  return (
    <li
      ref={handOnFocus}
      tabIndex={-1}
      aria-labelledby={nameId}
      className="grid grid-cols-[5rem_minmax(0,1fr)] items-start gap-x-4 gap-y-3 py-5 first:pt-0 sm:grid-cols-[8rem_minmax(0,1fr)] sm:gap-x-6"
    >
      <PartPicture img={part?.img ?? ''} sizes="128px" className="w-full sm:row-span-2" />
      <div className="flex justify-between gap-x-4 gap-y-1 max-sm:flex-col">
        <div className="min-w-0">
          <h2 id={nameId} tabIndex={-1} className="title text-xl wrap-anywhere sm:text-2xl">
            {part ? (
              <a href={partAddress(part)} className="hover:underline">
                {name}
              </a>
            ) : (
              name
            )}
          </h2>
          <p className="text-sm text-steel-700">
            {isShelfPrice ? (
              <PartPrice part={part} quantity={quoted.quantity} />
            ) : (
              currency && formatMoney(net?.price ?? price, currency)
            )}
            {currency && ' per unit'}
            {net && ', without tax'}
            {part?.sku && ` · ${part.sku}`}
          </p>
          {quoted && (
            <WaitNote words={describeWait(quoted, collects ? 'collected' : 'shipped')} className="mt-1" />
          )}
          <FitBadge fit={part?.fit} bike={quoted?.bike ?? null} className="mt-1 text-sm" />
        </div>
        {part && (
          <p className="title text-xl sm:text-2xl">
            {formatMoney(net?.total ?? lineTotal(price, item.quantity, part.currency), part.currency)}
          </p>
        )}
      </div>
      {(!quoted || (part && canOrder(part.sellable))) && (
        <div className="col-start-2 flex items-center justify-between gap-4">
          <QuantityStepper
            quantity={item.quantity}
            range={part?.sellable ?? ANY_QUANTITY}
            describedBy={nameId}
            onChange={(quantity) => changeItem(item.partId, { quantity })}
          />
          <button
            type="button"
            aria-describedby={nameId}
            onClick={() => removeItem(item.partId)}
            className="quiet-link min-h-11 text-sm text-steel-700"
          >
            Remove
          </button>
        </div>
      )}
      {quoted && <LineProblem item={item} quoted={quoted} />}
      {quoted && <LineSwaps quoted={quoted} />}
    </li>
  );
}
