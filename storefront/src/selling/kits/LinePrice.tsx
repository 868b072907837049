import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type { ReactNode } from 'react';
import { PartPrice } from '../../catalogue/prices/PartPrice.tsx';
import { type PlannedLine, totalOf } from './plan-kit.ts';

/** A line that is not added still shows what it would cost, more quietly. */
export function LinePrice({ planned }: { planned: PlannedLine }): ReactNode {
  const { part, price, adding, wanted } = planned;
  if (!part) return null;
  const quantity = adding || wanted;
  return (
    <p data-price className="text-right">
      <span className={`block ${adding > 0 ? 'font-semibold' : 'text-steel-700'}`}>
        {formatMoney(totalOf([{ part, price, adding: quantity }], part.currency), part.currency)}
      </span>{' '}
      {(quantity > 1 || part.wasPrice) && (
        <span className="ml-auto block text-xs text-steel-700 max-sm:max-w-24">
          <PartPrice part={{ ...part, yourPrice: price, breaks: [] }} wasClassName="" />
          {quantity > 1 && ' each'}
        </span>
      )}
    </p>
  );
}
