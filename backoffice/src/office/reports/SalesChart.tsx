import type { Sales } from '@motorcycle-parts/shared/office/reports/report-schemas';
import { counted, formatDay } from '@motorcycle-parts/shared/platform/locale/locale';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { COLOURS } from '../../platform/theme/colours.ts';

const HEIGHT = 200;
/** Room for the labels above and below the bars. */
const MARGIN = 22;

const style = {
  display: 'block',
  '& text': { fontSize: 13, fill: COLOURS.steel },
  '& g:hover .day': { fill: COLOURS.paper },
};

/** A bar a day. A day with more refunds than sales hangs below the line. */
export function SalesChart({ sales: { days, currency } }: { sales: Sales }): ReactElement {
  const totals = days.map(({ total }) => total);
  const top = Math.max(0, ...totals);
  const bottom = Math.min(0, ...totals);
  const floor = HEIGHT - MARGIN * (bottom < 0 ? 2 : 1);
  const y = (amount: number): number => floor - ((amount - bottom) / (top - bottom || 1)) * (floor - MARGIN);
  const across = (slots: number): string => `${(slots * 100) / days.length}%`;
  const money = (amount: number): string => formatMoney(amount, currency);
  const [first, last] = [days[0], days.at(-1)].map((day) => day && formatDay(day.date));
  const label = `Sales by day from ${first} to ${last}, between ${money(bottom)} and ${money(top)} a day`;

  return (
    <Box component="svg" role="img" aria-label={label} sx={{ ...style, width: '100%', height: HEIGHT }}>
      {days.map(({ date, total, orders }, index) => {
        const height = total ? Math.max(Math.abs(y(total) - y(0)), 2) : 0;
        return (
          <g key={date}>
            <title>{`${formatDay(date)}: ${money(total)}, ${counted(orders, 'order')}`}</title>
            <rect
              className="day"
              x={across(index)}
              y={MARGIN}
              width={across(1)}
              height={floor - MARGIN}
              fill="transparent"
            />
            <rect
              x={across(index + 0.15)}
              y={total < 0 ? y(0) : y(0) - height}
              width={across(0.7)}
              height={height}
              rx={1.5}
              fill={total < 0 ? COLOURS.graphite : COLOURS.racing}
            />
          </g>
        );
      })}
      {[top, bottom].filter(Boolean).map((amount) => (
        <g key={amount}>
          <line x2="100%" y1={y(amount)} y2={y(amount)} stroke={COLOURS.lightSteel} strokeDasharray="3 4" />
          <text y={y(amount) + (amount > 0 ? -6 : 16)}>{money(amount)}</text>
        </g>
      ))}
      {top === bottom && (
        <text x="50%" y="50%" textAnchor="middle">
          No sales in these days
        </text>
      )}
      <line x2="100%" y1={y(0)} y2={y(0)} stroke={COLOURS.midSteel} />
      <text y={HEIGHT - 4}>{first}</text>
      <text x="100%" y={HEIGHT - 4} textAnchor="end">
        {last}
      </text>
    </Box>
  );
}
