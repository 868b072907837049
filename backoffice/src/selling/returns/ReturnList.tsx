import { formatCount } from '@motorcycle-parts/shared/platform/locale/locale';
import { listUnits } from '@motorcycle-parts/shared/selling/orders/units';
import type { Return } from '@motorcycle-parts/shared/selling/returns/return-schemas';
import { RETURN_STAGES } from '@motorcycle-parts/shared/selling/returns/return-wording';
import { Box, Button } from '@mui/material';
import type { ReactElement } from 'react';
import { DataTable, Link } from 'react-admin';
import { Link as RouterLink } from 'react-router-dom';
import { useFlagCount } from '../../catalogue/fitment/FitmentFlags.tsx';
import { Badge, Clamp, Detail } from '../../platform/display/Text.tsx';
import { ListPage } from '../../platform/lists/ListPage.tsx';
import { StageTabs } from '../../platform/lists/StageTabs.tsx';
import { ActionsColumn, DateColumn } from '../../platform/lists/Table.tsx';
import { UsualStep } from './ReturnActions.tsx';
import { ReturnBadge, reasonOf } from './ReturnStatus.tsx';

const Column = DataTable.Col<Return>;

const empty = {
  title: 'No returns yet',
  text: 'Returns that customers ask for, and withdrawals, are listed here. You can also open one from an order.',
};

function numberCell({ _id, number }: Return): ReactElement {
  return (
    <Link to={`/returns/${_id}`} sx={{ display: 'block', py: 1.25 }}>
      {number}
    </Link>
  );
}

function customerCell(item: Return): ReactElement {
  const { order, withdrawal } = item;
  return (
    <Box sx={{ py: 0.5 }}>
      <Clamp lines={1}>{order?.custName ?? withdrawal?.name ?? ''}</Clamp>
      {order ? (
        <Detail>Order #{order.number}</Detail>
      ) : (
        <Detail>
          {withdrawal?.email} · “{withdrawal?.reference}” <Badge tone="waiting">no matching order</Badge>
        </Detail>
      )}
      <Detail className="narrow">
        {reasonOf(item)} <ReturnBadge item={item} />
      </Detail>
    </Box>
  );
}

function partsCell(item: Return): ReactElement {
  return (
    <>
      <Clamp>{listUnits([...item.lines, ...item.unsent])}</Clamp>
      <Detail lines={1}>
        {[reasonOf(item), item.comment && `“${item.comment}”`].filter(Boolean).join(' · ')}
      </Detail>
    </>
  );
}

export function ReturnList(): ReactElement {
  const flags = useFlagCount();
  const actions = flags > 0 && (
    <Button component={RouterLink} to="/fitment-flags">
      Fitment to check ({formatCount(flags)})
    </Button>
  );
  return (
    <ListPage
      title="Returns"
      actions={actions}
      tabs={<StageTabs labels={RETURN_STAGES} />}
      search="Return or order number, name or part"
      empty={empty}
    >
      <Column label="Return" className="figure" render={numberCell} />
      <DateColumn source="createdAt" label="Asked" />
      <Column label="Customer" sx={{ width: { lg: 240 } }} render={customerCell} />
      <Column label="Parts" className="wide" render={partsCell} />
      <Column label="Status" className="wide" render={(item) => <ReturnBadge item={item} />} />
      <ActionsColumn<Return> render={(item) => <UsualStep item={item} />} />
    </ListPage>
  );
}
