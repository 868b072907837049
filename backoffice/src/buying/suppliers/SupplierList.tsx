import type { Supplier } from '@motorcycle-parts/shared/buying/suppliers/supplier-schemas';
import { counted, formatCount } from '@motorcycle-parts/shared/platform/locale/locale';
import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { DataTable, Link } from 'react-admin';
import type { ShopResource } from '../../people/roles/resource.tsx';
import { CreateButton } from '../../platform/actions/RecordButtons.tsx';
import { Detail } from '../../platform/display/Text.tsx';
import { ListPage } from '../../platform/lists/ListPage.tsx';
import { EditSupplier, type ListUpload, NewSupplier } from './SupplierPage.tsx';

const Column = DataTable.Col<Supplier>;

const leadTime = ({ leadDays }: Supplier): string => (leadDays === null ? '–' : counted(leadDays, 'day'));

function nameCell({ _id, name, email, phone }: Supplier): ReactElement {
  return (
    <Box sx={{ py: 0.5, overflowWrap: 'anywhere' }}>
      <Link to={`/suppliers/${_id}`}>{name}</Link>
      <Detail lines={1}>{[email || 'No e-mail address', phone].filter(Boolean).join(' · ')}</Detail>
    </Box>
  );
}

function SupplierList(): ReactElement {
  return (
    <ListPage
      title="Suppliers"
      search="Name"
      sort={{ field: 'name', order: 'ASC' }}
      actions={<CreateButton resource="suppliers" label="New supplier" />}
      empty={{
        title: 'No suppliers yet',
        text: 'Add those you buy from. Then import their lists, and send them purchase orders for what your customers wait for.',
      }}
    >
      <Column source="name" label="Supplier" render={nameCell} />
      <Column label="Lead time" className="roomy" align="right" render={leadTime} />
      <Column
        label="Markup"
        className="roomy"
        align="right"
        render={({ markup }) => (markup ? `${markup.percent}%` : '–')}
      />
      <Column label="Parts" align="right" render={({ parts }) => formatCount(parts)} />
    </ListPage>
  );
}

export function supplierResource(Upload: ListUpload): ShopResource {
  return {
    name: 'suppliers',
    label: 'Suppliers',
    list: SupplierList,
    create: NewSupplier,
    edit: <EditSupplier Upload={Upload} />,
    access: { list: 'buying.manage' },
  };
}
