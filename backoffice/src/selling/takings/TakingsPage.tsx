import { counted, formatDay, formatTime } from '@motorcycle-parts/shared/platform/locale/locale';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import {
  TAKINGS_METHODS,
  type Takings,
  type TakingsSums,
  takingsQuerySchema,
} from '@motorcycle-parts/shared/selling/takings/takings-schemas';
import { Box, TextField, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-admin';
import { useSearchParams } from 'react-router-dom';
import type { ShopResource } from '../../people/roles/resource.tsx';
import { Facts } from '../../platform/display/Facts.tsx';
import { Detail } from '../../platform/display/Text.tsx';
import { Page } from '../../platform/layout/Page.tsx';
import { Pending } from '../../platform/layout/States.tsx';
import { useOnly } from '../../platform/records/use-only.ts';
import { useShop } from '../../platform/settings/use-shop.ts';
import { GrandTotal } from '../lines/Totals.tsx';
import { PrintButton, Sheet } from '../sheets/Sheet.tsx';

const KINDS = { sales: 'Sales', accounts: 'To accounts', refunds: 'Refunds' };
const ENTRY_KINDS = { sales: 'Order', accounts: 'Account', refunds: 'Refund' };

const figures = {
  '&& .figure': { textAlign: 'right', whiteSpace: 'nowrap' },
  '& .detail': { '@media screen and (max-width: 599px)': { display: 'none' } },
  '& tfoot, & .sum': { fontWeight: 600 },
};

function ByMethod({ takings }: { takings: Takings }): ReactElement {
  const takesCards = Boolean(useShop().stripe);
  const kinds = (Object.keys(KINDS) as (keyof typeof KINDS)[]).filter(
    (kind) => kind !== 'accounts' || takings.methods.some(({ accounts }) => accounts),
  );
  const row = (label: string, sums: TakingsSums): ReactElement => (
    <tr key={label}>
      <td>{label}</td>
      {kinds.map((kind) => (
        <td key={kind} className="figure detail">
          {formatMoney(sums[kind], takings.currency)}
        </td>
      ))}
      <td className="figure sum">{formatMoney(sums.total, takings.currency)}</td>
    </tr>
  );
  const isUsual = (method: string): boolean => method !== 'unspecified' && (method !== 'card' || takesCards);
  const methods = takings.methods.filter(({ method, sales, refunds }) => isUsual(method) || sales || refunds);
  return (
    <Box component="table" aria-label="By method" sx={figures}>
      <thead>
        <tr>
          <th>Method</th>
          {kinds.map((kind) => (
            <th key={kind} className="figure detail">
              {KINDS[kind]}
            </th>
          ))}
          <th className="figure">Taken</th>
        </tr>
      </thead>
      <tbody>{methods.map((sums) => row(TAKINGS_METHODS[sums.method], sums))}</tbody>
      <tfoot>{row('Total', takings)}</tfoot>
    </Box>
  );
}

function EachPayment({ takings: { entries, moreEntries, currency } }: { takings: Takings }): ReactElement {
  const { timeZone } = useShop();
  if (entries.length === 0)
    return <Typography color="textSecondary">No money came in or went out on this day.</Typography>;
  return (
    <>
      <Box component="table" aria-label="Each payment" sx={{ ...figures, typography: 'body2' }}>
        <thead>
          <tr>
            <th>For</th>
            <th className="detail">Recorded</th>
            <th>Method</th>
            <th className="figure">Amount</th>
          </tr>
        </thead>
        <tbody>
          {[...entries.entries()].map(([position, { at, kind, order, name, method, amount }]) => (
            <tr key={position}>
              <td>
                {ENTRY_KINDS[kind]} {order && <Link to={`/orders/${order._id}`}>#{order.number}</Link>}
                <Detail>{name}</Detail>
              </td>
              <td className="detail">
                {formatTime(at, { dateStyle: 'medium', timeStyle: 'short', timeZone })}
              </td>
              <td>{TAKINGS_METHODS[method]}</td>
              <td className="figure">{formatMoney(amount, currency)}</td>
            </tr>
          ))}
        </tbody>
      </Box>
      {moreEntries > 0 && <Detail>The totals also hold {counted(moreEntries, 'later payment')}.</Detail>}
    </>
  );
}

function TakingsSheet({ takings }: { takings: Takings }): ReactElement {
  const { day, total, onAccount, currency } = takings;
  const money = (amount: number): string | false => amount !== 0 && formatMoney(amount, currency);
  const head = (
    <>
      <Typography variant="h2">Takings of {formatDay(day)}</Typography>
      <Box sx={{ textAlign: 'right' }}>
        <GrandTotal>{formatMoney(total, currency)}</GrandTotal>
      </Box>
    </>
  );
  return (
    <Sheet name="Takings" head={head}>
      <ByMethod takings={takings} />
      <Box sx={{ mb: 4 }}>
        <Facts
          facts={{
            'Sold on account, not in the total': money(onAccount.invoiced),
            'Credited to accounts, not in the total': money(onAccount.credited),
          }}
        />
      </Box>
      <EachPayment takings={takings} />
    </Sheet>
  );
}

function TakingsPage(): ReactElement {
  const [search, setSearch] = useSearchParams();
  const day = search.get('day');
  const query = useOnly<Takings>('takings', day ? { day } : {}, {
    refetchOnWindowFocus: true,
    onError: () => undefined,
  });
  const takings = query.error ? undefined : query.data;

  // A year is typed one digit at a time, and the dates on the way are not asked for.
  function choose(typed: string): void {
    if (takingsQuerySchema.safeParse({ day: typed }).success) setSearch({ day: typed }, { replace: true });
  }

  return (
    <Page isSheet title="Takings" actions={takings && <PrintButton />}>
      {(day || takings) && (
        <TextField
          type="date"
          label="Day"
          defaultValue={day ?? takings?.day}
          onChange={({ target }) => choose(target.value)}
          sx={{ mb: 2, width: 180, displayPrint: 'none' }}
        />
      )}
      {takings ? <TakingsSheet takings={takings} /> : <Pending query={query} />}
    </Page>
  );
}

export const takingsResource: ShopResource = {
  name: 'takings',
  label: 'Takings',
  list: TakingsPage,
  access: { list: 'reports.read' },
};
