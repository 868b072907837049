import { render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { SalesChart } from './SalesChart.tsx';

test('a day of refunds hangs below the line, to the same scale', () => {
  const days = [
    { date: '2027-01-30', total: 100, orders: 1 },
    { date: '2027-01-31', total: -25, orders: 0 },
  ];
  const { container } = render(<SalesChart sales={{ currency: 'USD', days }} />);
  const [sale, refund] = [...container.querySelectorAll('rect:not(.day)')].map((bar) => ({
    y: Number(bar.getAttribute('y')),
    height: Number(bar.getAttribute('height')),
  }));
  expect(refund.y).toBeCloseTo(sale.y + sale.height);
  expect(sale.height / refund.height).toBeCloseTo(4);
  expect(screen.getByRole('img')).toHaveAccessibleName(/between -\$25\.00 and \$100\.00/);
});
