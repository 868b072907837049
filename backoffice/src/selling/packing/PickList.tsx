import { counted, formatCount } from '@motorcycle-parts/shared/platform/locale/locale';
import { sum } from '@motorcycle-parts/shared/platform/money/share';
import type { Packable } from '@motorcycle-parts/shared/selling/orders/parcel-schemas';
import { Box, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { When } from '../../platform/display/figures.tsx';
import { Detail } from '../../platform/display/Text.tsx';
import { Sheet } from '../sheets/Sheet.tsx';
import { type PickRow, pickRows } from './pick-rows.ts';

const style = {
  '& th, & td': { verticalAlign: 'baseline', '&&&': { py: 0.75 } },
  '& td:nth-of-type(-n + 2)': { width: '1%', fontSize: '1.125rem', fontWeight: 600, whiteSpace: 'nowrap' },
  '& td:last-of-type': { width: '36%', typography: 'body2' },
};

function sharesOf({ orders }: PickRow): string {
  return [...orders]
    .map(([number, units]) => `#${number}${units > 1 ? `\u00a0×\u00a0${units}` : ''}`)
    .join(', ');
}

export function PickList({ orders }: { orders: Packable[] }): ReactElement {
  const rows = pickRows(orders);
  const units = sum(rows, ({ total }) => total);
  const head = (
    <>
      <div>
        <Typography variant="h2">Pick list</Typography>
        <When at={new Date().toISOString()} withTime />
      </div>
      <div>
        {counted(units, 'unit')} of {counted(rows.length, 'part')}, for {counted(orders.length, 'order')}
      </div>
    </>
  );
  return (
    <Sheet name="Pick list" head={head}>
      <Box component="table" sx={style}>
        <thead>
          <tr>
            <th>Bin</th>
            <th>Take</th>
            <th>Part</th>
            <th>For</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.partId}>
              <td>{row.bin || '–'}</td>
              <td>{formatCount(row.total)}</td>
              <td>
                {row.name}
                <Detail>{row.sku}</Detail>
              </td>
              <td>{sharesOf(row)}</td>
            </tr>
          ))}
        </tbody>
      </Box>
    </Sheet>
  );
}
