import type { PurchaseSummary } from '@motorcycle-parts/shared/buying/purchase-orders/purchase-schemas';
import { formatCount } from '@motorcycle-parts/shared/platform/locale/locale';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { DataTable, Link } from 'react-admin';
import { Link as RouterLink } from 'react-router-dom';
import { useCan } from '../../people/roles/Can.tsx';
import type { ShopResource } from '../../people/roles/resource.tsx';
import { CreateButton } from '../../platform/actions/RecordButtons.tsx';
import { Detail } from '../../platform/display/Text.tsx';
import { FilterTabs } from '../../platform/lists/filters.tsx';
import { ListPage } from '../../platform/lists/ListPage.tsx';
import { ActionsColumn, DateColumn } from '../../platform/lists/Table.tsx';
import { EditDraft, NewDraft } from './DraftPage.tsx';
import { PurchaseShow } from './PurchaseShow.tsx';
import { describeDue, PurchaseBadge, ReceiveButton } from './PurchaseStatus.tsx';

const Column = DataTable.Col<PurchaseSummary>;

const TABS = [
  { value: undefined, label: 'All' },
  { value: 'draft', label: 'Drafts' },
  { value: 'sent', label: 'On order' },
  { value: 'received', label: 'Received' },
  { value: 'cancelled', label: 'Cancelled' },
];

function orderCell({ _id, number, supplierName }: PurchaseSummary): ReactElement {
  return (
    <>
      <Link to={`/purchase-orders/${_id}`} sx={{ whiteSpace: 'nowrap' }}>
        {number}
      </Link>
      <Detail lines={1}>{supplierName}</Detail>
    </>
  );
}

function statusCell(purchase: PurchaseSummary): ReactElement {
  return (
    <>
      <PurchaseBadge purchase={purchase} />
      <Detail>{describeDue(purchase)}</Detail>
    </>
  );
}

const receivedCell = ({ units }: PurchaseSummary): string =>
  `${formatCount(units.received)} of ${formatCount(units.ordered)}`;
const totalCell = ({ total = 0, currency }: PurchaseSummary): string => formatMoney(total, currency);

function PurchaseList(): ReactElement {
  const seesCosts = useCan('buying.manage');
  return (
    <ListPage
      title="Purchase orders"
      search="Number, supplier or part"
      tabs={<FilterTabs source="status" label="Status" tabs={TABS} />}
      actions={<CreateButton resource="purchase-orders" label="New purchase order" />}
      empty={{
        title: 'No purchase orders yet',
        text: '“To order” makes them from what customers wait for and what is running out.',
        children: seesCosts && (
          <Button component={RouterLink} to="/to-order">
            See what to order
          </Button>
        ),
      }}
    >
      <Column label="Order" render={orderCell} />
      <DateColumn source="createdAt" label="Date" />
      <Column label="Status" render={statusCell} />
      <Column label="Received" className="roomy" align="right" render={receivedCell} />
      {seesCosts && <Column label="Total" className="roomy" align="right" render={totalCell} />}
      <ActionsColumn<PurchaseSummary>
        render={(row) => row.status === 'sent' && <ReceiveButton purchase={row} />}
      />
    </ListPage>
  );
}

export const purchaseResource: ShopResource = {
  name: 'purchase-orders',
  label: 'Purchase orders',
  list: PurchaseList,
  create: NewDraft,
  routes: { ':id': PurchaseShow, ':id/edit': EditDraft },
  access: { list: 'stock.keep', create: 'buying.manage', edit: 'buying.manage' },
};
