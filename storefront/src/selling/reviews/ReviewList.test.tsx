import { render, screen, waitFor } from '@testing-library/react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ReviewList } from './ReviewList.tsx';

test('the reviews show the loading button, and a failure is only logged', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  fetch.mockResolvedValue(new Response('{}', { status: 429 }));
  const { container } = render(<ReviewList />);
  expect(screen.getByRole('button', { name: 'loading' })).toBeVisible();
  await waitFor(() => expect(logged).toHaveBeenCalledOnce());
  expect(container).toBeEmptyDOMElement();
});
