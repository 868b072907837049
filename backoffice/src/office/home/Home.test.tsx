import { DEFAULT_SETTINGS } from '@motorcycle-parts/shared/settings';
import { screen, within } from '@testing-library/react';
import { Suspense } from 'react';
import { expect, test } from 'vitest';
import { answerBy } from '../../../test/network.ts';
import { show } from '../../../test/show.tsx';
import { Home } from './Home.tsx';

const ANSWERS = {
  '/api/settings': { ...DEFAULT_SETTINGS, chosen: [] },
  '/api/reports/overview': {
    toPack: 1,
    awaitingPayment: 2,
    lowStock: 0,
    paymentProblems: 3,
    mailProblems: 4,
    overdueAccounts: 0,
    enquiries: 0,
    webhookProblems: 0,
    backupFailed: true,
    mailFolder: 'data/mail',
    cardProblem: 'The key is refused.',
  },
  '/api/reports/sales': { currency: 'USD', total: 0, orders: 0, days: [] },
  '/api/stock/low': [],
  '/api/site/status': { problem: 'Customers see the old pages.' },
};

const STAFF = ['Low stock'];
const MANAGER = ['Sales', ...STAFF];
const ADMIN = ['Can customers buy your last unit?', 'Get ready to trade', ...MANAGER];

test.each([
  { role: 'staff', sections: STAFF, tiles: 3, notices: false, sales: false },
  { role: 'manager', sections: MANAGER, tiles: 5, notices: true, sales: true },
  { role: 'admin', sections: ADMIN, tiles: 5, notices: true, sales: true },
])(
  'the home page shows and asks for only what $role may use',
  async ({ role, sections, tiles, notices, sales }) => {
    const requests = answerBy((path) =>
      Response.json(ANSWERS[path], { headers: { 'Content-Range': 'parts */0' } }),
    );
    show(
      <Suspense>
        <Home />
      </Suspense>,
      { role },
    );
    await screen.findByText('Nothing is running out.');

    expect(screen.getAllByRole('heading', { level: 2 }).map((heading) => heading.textContent)).toEqual(
      sections,
    );
    expect(within(screen.getByLabelText('What needs doing')).getAllByRole('link')).toHaveLength(tiles);
    expect(screen.queryAllByText(/^(Set up mail|Card payments need your attention.)$/)).toHaveLength(
      notices ? 2 : 0,
    );
    expect(screen.queryAllByText('The daily backup has failed.')).toHaveLength(role === 'admin' ? 1 : 0);
    if (role === 'admin') await screen.findByText('Customers see the old pages.');
    else expect(requests.map(({ path }) => path)).not.toContain('/api/site/status');
    expect(requests.some(({ path }) => path === '/api/reports/sales')).toBe(sales);
  },
);

test('parts without a weight are counted once a delivery method goes by weight', async () => {
  const deliveryMethods = [{ bands: [{ upTo: 1000, price: 5 }] }];
  const answers = {
    ...ANSWERS,
    '/api/parts': [],
    '/api/settings': { ...ANSWERS['/api/settings'], deliveryMethods },
  };
  answerBy((path) => {
    const total = path === '/api/parts' ? 7 : 0;
    return Response.json(answers[path], { headers: { 'Content-Range': `parts */${total}` } });
  });
  show(
    <Suspense>
      <Home />
    </Suspense>,
    { role: 'manager' },
  );
  const tile = await screen.findByRole('link', { name: '7 Parts without a weight' });
  expect(decodeURIComponent(tile.getAttribute('href'))).toContain('"hasWeight":false');
});
