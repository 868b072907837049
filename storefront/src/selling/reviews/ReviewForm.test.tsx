import { cleanup, render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test } from 'vitest';
import {
  addPart,
  alerts,
  asOwner,
  fill,
  loseNextAnswer,
  press,
  renderAt,
  signInAsCustomer,
} from '../../../test/helpers.ts';
import { Toasts } from '../../platform/ui/Toasts.tsx';
import { ReviewForm } from './ReviewForm.tsx';

test('a review needs a rating and a comment, and survives a failure to send it', async () => {
  const account = await signInAsCustomer();
  render(
    <>
      <ReviewForm account={account} />
      <Toasts />
    </>,
  );
  expect(screen.getByLabelText('Email')).toHaveValue(account.email);
  expect(screen.getByLabelText('Name')).toHaveValue(account.name);
  for (const label of ['Name', 'Email']) expect(screen.getByLabelText(label)).toHaveAttribute('readonly');
  await press('Submit Review');
  expect(alerts()).toEqual(['Rating is Required', 'Comment is Required']);

  const { name } = await addPart();
  await fill({ 'Part (optional)': name });
  await press(name);
  await userEvent.click(screen.getByRole('radio', { name: '4 stars' }));
  await fill({ Comment: 'Fitted first time.' });
  fetch.mockRejectedValueOnce(new TypeError('Failed to fetch'));
  await press('Submit Review');
  expect(await screen.findByText('something wrong')).toBeVisible();

  await press('Submit Review');
  expect(await screen.findByText('Review is Added')).toBeVisible();
  expect(await asOwner('GET', '/review')).toMatchObject([
    { email: account.email, rating: 4, comment: 'Fitted first time.', part: { name }, verified: false },
  ]);
  expect(screen.getByLabelText('Comment')).toHaveValue('');
  expect(screen.queryByRole('radio', { checked: true })).toBeNull();
});

test('a link to review a part that is gone says so', async () => {
  const { _id } = await addPart();
  await asOwner('DELETE', `/parts/${_id}`);
  renderAt(`/dashboard/addreview?part=${_id}`, <ReviewForm account={await signInAsCustomer()} />);
  expect(await screen.findByText(/That part could not be found/)).toBeVisible();
});

async function writeReview(account, values) {
  renderAt(
    '/dashboard/addreview',
    <>
      <ReviewForm account={account} />
      <Toasts />
    </>,
  );
  await userEvent.click(screen.getByRole('radio', { name: '4 stars' }));
  await fill(values);
  await press('Submit Review');
}

const reviewsBy = async ({ email }) =>
  (await asOwner('GET', '/review')).filter((review) => review.email === email);

test('a part that is typed but not chosen stops the review', async () => {
  const account = await signInAsCustomer();
  const { name } = await addPart();
  await writeReview(account, { 'Part (optional)': name, Comment: 'Sealed well.' });
  expect(alerts()).toEqual(['Choose a part from the list, or empty this field to review the shop.']);
  expect(screen.getByLabelText('Part (optional)')).toHaveFocus();

  await press(name);
  await press('Submit Review');
  await waitFor(async () => expect(await reviewsBy(account)).toMatchObject([{ part: { name } }]));
});

test.each([
  ['Quick post.', /Review is Added\. Your earlier try had gone through/],
  ['Fast post.', /this one was held back/],
])('after a lost answer and a reload, "%s" adds no second review', async (Comment, message) => {
  const account = await signInAsCustomer();
  loseNextAnswer();
  await writeReview(account, { Comment: 'Quick post.' });
  await screen.findByText(/cannot be reached/);
  cleanup();

  await writeReview(account, { Comment });
  expect(await screen.findByText(message)).toBeVisible();
  expect(await reviewsBy(account)).toMatchObject([{ comment: 'Quick post.' }]);
});
