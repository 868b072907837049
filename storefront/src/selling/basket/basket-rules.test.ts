import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { expect, test } from 'vitest';
import { addToBasket, removeOrdered } from './basket.ts';
import { basketItems } from './basket-storage.ts';

const part = (_id, min = 1, max = 5) => ({
  _id,
  name: `Part ${_id}`,
  yourPrice: 9.99,
  sellable: { min, max },
});
const quantities = () => basketItems().map(({ quantity }) => quantity);

test('a part stays within its range, counting what is already in the basket', () => {
  for (const [wanted, added, message] of [
    [1, 3, 'Added 3, to reach the smallest order.'],
    [1, 1, 'Added 1 to your basket.'],
    [9, 2, 'Added 2, which is all that can be ordered.'],
    [1, 0, 'Your basket holds all that can be ordered.'],
  ]) {
    expect(addToBasket(part('1', 3, 6), wanted)).toEqual({ added, message });
  }
  expect(addToBasket(part('2', 3, 2))).toEqual({ added: 0, message: 'Sold out.' });
  expect(basketItems()).toEqual([{ partId: '1', name: 'Part 1', price: 9.99, quantity: 6 }]);
});

test('a full basket takes more of a part that it holds, but no other', () => {
  for (let id = 1; id <= LIMITS.orderLines; id++) addToBasket(part(String(id)));
  expect(addToBasket(part('another')).added).toBe(0);
  expect(addToBasket(part('1')).added).toBe(1);
  expect(basketItems()).toHaveLength(LIMITS.orderLines);
});

test('ordering leaves what was added meanwhile', () => {
  addToBasket(part('1'), 2);
  addToBasket(part('2'), 2);
  const ordered = basketItems();
  addToBasket(part('2'));
  addToBasket(part('3'), 4);
  removeOrdered(ordered);
  expect(quantities()).toEqual([1, 4]);
});

test.each(['{', '{}', 'null', '[null, 7, {"partId":"1","name":"A","price":1,"quantity":-1}]'])(
  'storage that holds %s counts as an empty basket',
  (text) => {
    localStorage.setItem('basket', text);
    addToBasket(part('1'));
    expect(quantities()).toEqual([1]);
  },
);
