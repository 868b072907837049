import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { priceFor } from '@motorcycle-parts/shared/catalogue/prices/lowest-price';
import type { ReactElement } from 'react';
import type { Priced } from './shown-price.ts';
import { formatPrice } from './shown-price.ts';

interface Props {
  part: Pick<Part, 'yourPrice' | 'wasPrice' | 'breaks'> & Priced;
  /** The size of the line, which may reach a quantity break. */
  quantity?: number;
  /** The look of the price that is paid. */
  className?: string;
  /** The look of the crossed-out price. */
  wasClassName?: string;
}

/** What one unit costs, and in a sale what it cost before. Screen readers do not announce a strike, so it has words too. */
export function PartPrice({
  part,
  quantity = 1,
  className = '',
  wasClassName = 'text-sm text-steel-700',
}: Props): ReactElement {
  const { wasPrice } = part;
  const price = formatPrice(part, priceFor(part, quantity));
  if (!wasPrice) return <span className={className}>{price}</span>;
  return (
    <>
      <span className={`text-accent ${className}`}>{price}</span>{' '}
      <s className={`relative inline-block font-normal ${wasClassName}`}>
        <span className="sr-only">was </span>
        {formatPrice(part, wasPrice)}
      </s>
    </>
  );
}
