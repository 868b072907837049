import { screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { answerWith } from '../../test/network.ts';
import { show } from '../../test/show.tsx';
import { RoleButton } from './RoleButton.tsx';

test.each([
  [403, 'forbidden', 'secret'],
  [401, 'sign_in_required', null],
])('make admin answered with %i says "Failed Operation"', async (status, code, tokenAfter) => {
  localStorage.setItem('accessToken', 'secret');
  const requests = answerWith({ code, message: 'Refused.' }, { status });
  show(<RoleButton user={{ email: 'a/b#c@example.com', role: 'customer' }} />);
  await userEvent.click(screen.getByText('make admin'));

  expect(await screen.findByRole('alert')).toHaveTextContent('Failed OperationRefused.');
  expect(requests).toMatchObject([{ method: 'PUT', path: '/api/user/admin/a%2Fb%23c%40example.com' }]);
  expect(localStorage.getItem('accessToken')).toBe(tokenAfter);
});
