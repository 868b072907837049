import { render, screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { addPart, alerts, asOwner, fill, press, signInAsCustomer } from '../../../test/helpers.ts';
import { addToBasket } from '../basket/basket.ts';
import { basketItems } from '../basket/basket-storage.ts';
import { BasketPage } from './BasketPage.tsx';

async function inBasket(quantity) {
  const part = await addPart();
  addToBasket(part, quantity);
  return part;
}

test('each problem is shown by its part, and one press settles it', async () => {
  await signInAsCustomer();
  const cases = [
    [{ maxqty: 4 }, /Not Available/, 'Change to 3'],
    [{ minqty: 6 }, /Order is Too low/, 'Change to 7'],
    [{ price: 6 }, /It is now \$6\.00\. It was \$5\.00/, 'Accept the new price'],
    [{ maxqty: 0 }, /Sold out/, 'Remove'],
    [{ hidden: true }, /no longer sold/, 'Remove'],
  ];
  const parts = [];
  for (const [change] of cases) {
    parts.push(await inBasket(5));
    await asOwner('PUT', `/parts/${parts.at(-1)._id}`, change);
  }
  render(<BasketPage />);

  for (const [index, [, problem, fix]] of cases.entries()) {
    const line = within(await screen.findByRole('listitem', { name: parts[index].name }));
    expect(line.getByRole('alert')).toHaveTextContent(problem);
    expect(screen.getByRole('button', { name: 'Check out' })).toBeDisabled();
    await userEvent.click(line.getByRole('button', { name: fix }));
  }
  await screen.findByRole('link', { name: 'Check out' });
  expect(alerts()).toEqual([]);
  await waitFor(() => expect(screen.getByText('Total').nextSibling).toHaveTextContent('$80.00'));
});

test('one press swaps a sold-out line for an equivalent, which joins what the basket has of it', async () => {
  const [own, other] = [await inBasket(3), await inBasket(2)];
  await asOwner('PUT', `/parts/${own._id}`, { maxqty: 0, numbers: [`OEM-${own._id}`] });
  await asOwner('PUT', `/parts/${other._id}`, { numbers: [`oem ${own._id}`] });
  render(<BasketPage />);
  await press(`Swap for ${other.name}`);
  expect(basketItems()).toMatchObject([{ partId: other._id, quantity: 5 }]);
  expect(screen.getByRole('heading', { name: other.name })).toHaveFocus();
});

test('removing a line hands the focus to the next', async () => {
  await inBasket(1);
  const next = await inBasket(1);
  render(<BasketPage />);
  await userEvent.click((await screen.findAllByRole('button', { name: 'Remove' }))[0]);
  expect(screen.getByRole('listitem', { name: next.name })).toHaveFocus();
  expect(screen.getByText('The basket has 1 part.')).toBeInTheDocument();
});

test('the buttons keep to the range, and a typed quantity beyond it is pointed out', async () => {
  await inBasket(8);
  render(<BasketPage />);
  await press('One more');
  await press('One more');
  expect(screen.getByLabelText('Quantity')).toHaveValue('9');
  await fill({ Quantity: '25' });
  await press('Change to 9');
  expect(basketItems()).toMatchObject([{ quantity: 9 }]);
});

test('a basket that cannot be priced can still be put right', async () => {
  const { _id } = await inBasket(1);
  await asOwner('PUT', `/parts/${_id}`, { price: 50_000 });
  render(<BasketPage />);
  await press('Accept the new price');
  await fill({ Quantity: '999999' });
  await screen.findByText(/An order must total at most/);
  await fill({ Quantity: '2' });
  await waitFor(() => expect(screen.getByText('Total').nextSibling).toHaveTextContent('$100,000.00'));
});
