import { signOut } from '@motorcycle-parts/shared/people/users/sign-in';
import { api } from '@motorcycle-parts/shared/platform/api/client';
import { expect, test } from 'vitest';
import { addPart, expireSignIn, loseNextAnswer, PASSWORD, signInAsCustomer } from '../../../test/helpers.ts';
import { getQueryClient } from '../../platform/api/query-client.ts';
import { addToBasket } from '../../selling/basket/basket.ts';
import { basketItems } from '../../selling/basket/basket-storage.ts';
import { hasUnansweredOrder } from '../../selling/checkout/order-attempts.ts';
import { orderSender } from '../../selling/checkout/place-order.ts';
import { choosePart } from '../../selling/purchase/chosen-part.ts';
import { identity } from '../accounts/identity.ts';

/** A visitor fills a basket, signs up, and leaves an order unanswered. */
async function shopper() {
  const part = await addPart();
  addToBasket(part, 2);
  const account = await signInAsCustomer();
  choosePart(part._id);
  getQueryClient().setQueryData(['orders'], ['hers']);
  loseNextAnswer();
  await expect(orderSender()({ partId: part._id, orderData: 1, phone: '555 0100' })).rejects.toThrow(
    'reached',
  );
  expect(belongings()).toEqual([1, true]);
  return account;
}

const belongings = () => [basketItems().length, hasUnansweredOrder()];

async function expire() {
  await expireSignIn();
  await expect(api('/me')).rejects.toThrow('log in');
}

test.each([
  ['a live', () => {}],
  ['a dead', expireSignIn],
])('SignOut with %s token leaves nothing in the browser', async (_name, before) => {
  await shopper();
  await before();
  await signOut();
  expect([localStorage.length, sessionStorage.length]).toEqual([0, 0]);
  await expect.poll(() => getQueryClient().getQueryData(['orders'])).toBeUndefined();
});

test('a session that expires costs the same person nothing', async () => {
  const { email } = await shopper();
  await expire();
  await identity.logIn({ email, password: PASSWORD });
  expect(belongings()).toEqual([1, true]);
});

test.each([
  ['after the session has expired', expire],
  ['while it lasts', () => {}],
])('another person who signs in %s gets nothing of hers', async (_name, before) => {
  await shopper();
  await before();
  const { email } = await signInAsCustomer();
  expect(belongings()).toEqual([0, false]);
  expect(await api('/me')).toMatchObject({ email });
  await expect.poll(() => getQueryClient().getQueryData(['orders'])).toBeUndefined();
});
