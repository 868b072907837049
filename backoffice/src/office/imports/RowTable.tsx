import type { ImportRow } from '@motorcycle-parts/shared/office/imports/import-schemas';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import Box from '@mui/material/Box';
import Table from '@mui/material/Table';
import TableBody from '@mui/material/TableBody';
import TableCell from '@mui/material/TableCell';
import TableHead from '@mui/material/TableHead';
import TableRow from '@mui/material/TableRow';
import type { ReactElement } from 'react';
import { Clamp } from '../../platform/display/Clamp.tsx';
import { Detail } from '../../platform/display/Detail.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { TONES } from '../../platform/theme/colours.ts';

const style = {
  '& th, & td': { px: { xs: 0.75, sm: 1.5 }, py: 1, verticalAlign: 'top' },
  '& tr > :first-of-type': { pl: { xs: 1.5, sm: 2 }, width: '1%' },
  '& tr > :last-of-type': { pr: { xs: 1.5, sm: 2 } },
  '& .figure': { whiteSpace: 'nowrap', width: '1%' },
  '& del': { color: 'text.secondary' },
  '& ins': { textDecoration: 'none', fontWeight: 600 },
};

/** A new part's longer details come last, where they can be cut off. */
const LONG = 50;
function Details({ action, changes, problems }: ImportRow): ReactElement {
  const isNew = action === 'create';
  const summary = changes
    .map(({ field, to }) => `${field}: ${to}`)
    .sort((a, b) => Number(a.length > LONG) - Number(b.length > LONG))
    .join(' · ');
  return (
    <>
      {isNew && changes.length > 0 && (
        <Detail>
          <Clamp>{summary}</Clamp>
        </Detail>
      )}
      {!isNew &&
        changes.map(({ field, from, to }) => (
          <div key={`${field} ${to}`}>
            {field}:{' '}
            {from ? (
              <>
                <del>{from}</del> →
              </>
            ) : (
              '+'
            )}{' '}
            <ins>{to}</ins>
          </div>
        ))}
      {problems.map(({ column, message }) => (
        <Box
          key={`${column} ${message}`}
          sx={{ color: action === 'refuse' ? 'error.main' : TONES.waiting.color }}
        >
          {column && <b>{column}: </b>}
          {message}
        </Box>
      ))}
    </>
  );
}

export function RowTable({ rows }: { rows: ImportRow[] }): ReactElement {
  const currency = useShop().data?.currency;
  return (
    <Table size="small" sx={style}>
      <TableHead>
        <TableRow>
          <TableCell>Row</TableCell>
          <TableCell>Part</TableCell>
          <TableCell align="right">Price</TableCell>
          <TableCell align="right">Stock</TableCell>
        </TableRow>
      </TableHead>
      <TableBody>
        {rows.map((row) => (
          <TableRow key={`${row.sheet} ${row.row}`}>
            <TableCell sx={{ color: 'text.secondary' }}>{row.row}</TableCell>
            <TableCell sx={{ overflowWrap: 'anywhere' }}>
              <Box component="span" sx={{ fontWeight: 600, mr: row.name ? 1 : 0 }}>
                {row.name}
              </Box>{' '}
              <Box component="span" sx={{ color: 'text.secondary', display: 'inline-block' }}>
                {[row.sku, row.sheet && `in ${row.sheet}`].filter(Boolean).join(' ')}
              </Box>
              <Details {...row} />
            </TableCell>
            <TableCell align="right" className="figure">
              {row.price === null || !currency ? '–' : formatMoney(row.price, currency)}
            </TableCell>
            <TableCell align="right" className="figure">
              {row.stock?.toLocaleString('en') ?? '–'}
            </TableCell>
          </TableRow>
        ))}
      </TableBody>
    </Table>
  );
}
