import { screen } from '@testing-library/react';
import { ResourceContext } from 'react-admin';
import { Navigate, Route, Routes } from 'react-router-dom';
import { expect, test } from 'vitest';
import { answerWith } from '../../../test/network.ts';
import { show } from '../../../test/show.tsx';
import { PackingSlipPage } from './PackingSlipPage.tsx';

test('an order that has changed during its round gets no slip with the old quantities', async () => {
  answerWith({
    _id: '4',
    number: 1004,
    fulfilmentStatus: 'open',
    shipments: [],
    lines: [{ _id: '7', name: 'Brake disc', ready: 1 }],
    parcel: {
      lines: [{ lineId: '7', quantity: 2 }],
      problem: 'Its parts have changed since its round began.',
    },
  });
  show(
    <ResourceContext value="orders">
      <Routes>
        <Route path="/" element={<Navigate to="/4" />} />
        <Route path=":id" element={<PackingSlipPage />} />
      </Routes>
    </ResourceContext>,
  );
  expect(await screen.findByText(/Its parts have changed.*Take the order out of its round/)).toBeTruthy();
  expect(screen.queryByRole('table')).toBeNull();
  expect(screen.queryByRole('button', { name: 'Print' })).toBeNull();
});
