import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { expect, test } from 'vitest';
import { describeExceptions } from './kit-words.ts';
import { planKit, totalOf } from './plan-kit.ts';

const part = (_id, more = {}) => ({ _id, name: _id, yourPrice: 10.1, sellable: { min: 1, max: 9 }, ...more });
const line = (key, quantity, more) => ({ key, quantity, part: part(key, more) });
const held = (partId, quantity) => ({ partId, quantity, name: partId, price: 1 });
const contents = ({ items }) => items.map(({ partId, quantity }) => `${quantity} ${partId}`);

test('every line that is not added as the kit has it is named, with the reason', () => {
  const lines = [
    line('Oil', 4),
    line('Filter', 1),
    line('Plug', 4),
    line('Pads', 1),
    line('Washer', 1, { sellable: { min: 5, max: 9 } }),
    line('Chain', 1, { sellable: { min: 1, max: 0 } }),
    { key: 'Gasket', quantity: 1, part: null, missing: 'Gasket' },
  ];
  const plan = planKit(lines, { Filter: { isLeftOut: true } }, [
    held('Oil', 1),
    held('Plug', 7),
    held('Pads', 9),
  ]);
  expect(contents(plan)).toEqual(['5 Oil', '9 Plug', '9 Pads', '5 Washer']);
  expect(totalOf(plan.lines, 'EUR')).toBe(111.1);
  expect(describeExceptions(plan.lines)).toEqual([
    'Filter: left out.',
    'Plug: 2 added. Only 2 of the 4 can be added.',
    'Pads: not added. Your basket holds all that can be ordered.',
    'Washer: 5 added. The kit needs 1, and the smallest order is 5.',
    'Chain: not added. Sold out.',
    'Gasket: not added. No longer sold.',
  ]);
});

test('a full basket takes no further part', () => {
  const basket = Array.from({ length: LIMITS.orderLines - 1 }, (_, id) => held(String(id), 1));
  const { lines, items } = planKit([line('Oil', 1), line('Filter', 1), line('0', 1)], {}, basket);
  expect(lines.map(({ problem }) => problem)).toEqual([undefined, 'basketFull', undefined]);
  expect(items).toHaveLength(LIMITS.orderLines);
});

test('a quantity break counts the basket and a line that is swapped for the same part', () => {
  const oil = line('Oil', 2, { breaks: [{ quantity: 6, price: 8 }], includedTax: 20 });
  const choices = { Can: { swap: { part: oil.part, quantity: 3 } } };
  const total = (basket) => totalOf(planKit([oil, line('Can', 1)], choices, basket).lines, 'EUR');
  expect([total([]), total([held('Oil', 1)])]).toEqual([42.08, 33.33]);
});
