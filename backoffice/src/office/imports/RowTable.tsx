import type { ImportRow } from '@motorcycle-parts/shared/office/imports/import-schemas';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { DataTable } from 'react-admin';
import type { Row } from '../../platform/api/data-provider.ts';
import { Clamp } from '../../platform/display/Clamp.tsx';
import { Detail } from '../../platform/display/Detail.tsx';
import { Table } from '../../platform/lists/Table.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { TONES } from '../../platform/theme/colours.ts';

const Column = DataTable.Col<Row<ImportRow>>;

const CELL = {
  '& > strong': { mr: 0.5 },
  '& .sku': { display: 'inline-block' },
  '& del, & .sku': { color: 'text.secondary' },
  '& ins': { textDecoration: 'none', fontWeight: 600 },
};

const TOP = { verticalAlign: 'top', width: '1%' };

/** A new part's details that are longer than this come last, where they can be cut off. */
const LONG = 50;

function newDetails({ changes }: ImportRow): ReactElement {
  const details = changes.map(({ field, to }) => `${field}: ${to}`);
  details.sort((a, b) => Number(a.length > LONG) - Number(b.length > LONG));
  return (
    <Detail>
      <Clamp>{details.join(' · ')}</Clamp>
    </Detail>
  );
}

function changeLine({ field, from, to }: ImportRow['changes'][number]): ReactElement {
  return (
    <div key={`${field} ${to}`}>
      {field}: {from && <del>{from}</del>} {from ? '→' : '+'} <ins>{to}</ins>
    </div>
  );
}

function partCell(row: ImportRow): ReactElement {
  const { name, sku, sheet, action, changes, problems } = row;
  return (
    <Box sx={CELL}>
      {name && <strong>{name}</strong>}{' '}
      <span className="sku">{[sku, sheet && `in ${sheet}`].filter(Boolean).join(' ')}</span>
      {action === 'create' ? newDetails(row) : changes.map(changeLine)}
      {problems.map(({ column, message }) => (
        <Box
          key={`${column} ${message}`}
          sx={{ color: action === 'refuse' ? 'error.main' : TONES.waiting.color }}
        >
          {column && <b>{column}: </b>}
          {message}
        </Box>
      ))}
    </Box>
  );
}

export function RowTable(): ReactElement {
  const { currency } = useShop();
  const figure = { className: 'figure', align: 'right', sx: TOP } as const;
  return (
    <Table>
      <Column
        label="Row"
        className="figure"
        sx={{ ...TOP, color: 'text.secondary' }}
        render={({ row }) => row}
      />
      <Column label="Part" render={partCell} />
      <Column
        label="Price"
        {...figure}
        render={({ price }) => (price === null ? '–' : formatMoney(price, currency))}
      />
      <Column label="Stock" {...figure} render={({ stock }) => stock?.toLocaleString('en') ?? '–'} />
    </Table>
  );
}
