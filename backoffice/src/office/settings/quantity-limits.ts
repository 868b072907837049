import { type QuantityLimits, sellableRange } from '@motorcycle-parts/shared/catalogue/parts/sellable-range';

function example(limits: QuantityLimits): string {
  const part = { minqty: 2, maxqty: 10 };
  const { min, max } = sellableRange(part, limits);
  return `With a minimum of ${part.minqty} and ${part.maxqty} in stock, a customer can order from ${min} to ${max}.`;
}

export const QUANTITY_LIMITS: { value: QuantityLimits; label: string; text: string }[] = [
  {
    value: 'inclusive',
    label: 'Sell down to the last unit',
    text: `An order may be exactly the minimum, or all that you have. ${example('inclusive')}`,
  },
  {
    value: 'strict',
    label: 'Always keep one back',
    text: `An order must be above the minimum and below your stock. ${example('strict')}`,
  },
];
