import { describeWait, type Leaving } from '@motorcycle-parts/shared/catalogue/parts/wait-words';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type { ReactElement, ReactNode } from 'react';
import { FitBadge } from '../../catalogue/fitment/FitBadge.tsx';
import { PartPicture } from '../../catalogue/images/PartPicture.tsx';
import type { BasketItem } from '../basket/basket-storage.ts';
import { LineProblem } from '../basket/LineProblem.tsx';
import type { BasketQuote, QuotedLine } from '../basket/quote.ts';
import { WaitNote } from '../waiting/WaitNote.tsx';

interface LineProps {
  item: BasketItem;
  quoted: QuotedLine;
  currency: string;
  leaving: Leaving;
}

function Line({ item, quoted, currency, leaving }: LineProps): ReactElement {
  const { part, quantity } = quoted;
  const { price, total } = quoted.withoutTax ?? quoted;
  return (
    <li className="grid gap-2 [&>div]:col-start-1">
      <div className="flex items-start gap-3">
        <PartPicture img={part?.img ?? ''} sizes="64px" className="w-16 shrink-0" />
        <div className="min-w-0 grow">
          <p className="leading-tight font-semibold wrap-anywhere">{part?.name ?? item.name}</p>
          <p className="text-sm text-steel-700">{part && `${quantity} × ${formatMoney(price, currency)}`}</p>
          <WaitNote words={describeWait(quoted, leaving)} />
          <FitBadge fit={part?.fit} bike={quoted.bike} className="text-sm" />
        </div>
        <p className="leading-tight">{part && formatMoney(total, currency)}</p>
      </div>
      <LineProblem item={item} quoted={quoted} />
    </li>
  );
}

/** More lines than this can push the total below a laptop's screen, so the heading has it too. */
const FEW_LINES = 1;

interface Props {
  items: BasketItem[];
  quote: BasketQuote;
  leaving: Leaving;
  isStale: boolean;
  /** The totals and the button. */
  children: ReactNode;
}

/** On a wide screen it stays beside the form, and a long list scrolls within it so that the total stays in view. */
export function OrderSummary({ items, quote, leaving, isStale, children }: Props): ReactElement {
  return (
    <section
      aria-label="Summary"
      aria-busy={isStale}
      className="panel flex min-w-0 flex-col gap-5 border-t-4 border-t-racing lg:sticky lg:top-20"
    >
      <div className="flex items-baseline justify-between gap-4">
        <h2 className="title text-2xl">Your order</h2>
        {items.length > FEW_LINES && (
          <p className="text-steel-700">
            {items.length} parts,{' '}
            <strong className="font-semibold text-ink">
              {formatMoney(quote.grandTotal, quote.currency)}
            </strong>{' '}
            in all
          </p>
        )}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must be reachable by keyboard */}
      <ul aria-label="Parts in your order" tabIndex={0} className="grid gap-3 lg:max-h-72 lg:overflow-y-auto">
        {items.map((item) => {
          const quoted = quote.lines.find(({ partId }) => partId === item.partId);
          return (
            quoted && (
              <Line
                key={item.partId}
                item={item}
                quoted={quoted}
                currency={quote.currency}
                leaving={leaving}
              />
            )
          );
        })}
      </ul>
      {children}
    </section>
  );
}
