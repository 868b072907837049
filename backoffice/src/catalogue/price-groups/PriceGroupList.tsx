import type { PriceGroup } from '@motorcycle-parts/shared/catalogue/price-groups/price-group-schemas';
import { counted, formatCount } from '@motorcycle-parts/shared/platform/locale/locale';
import type { ReactElement } from 'react';
import { DataTable, Link } from 'react-admin';
import type { ShopResource } from '../../people/roles/resource.tsx';
import { CreateButton } from '../../platform/actions/RecordButtons.tsx';
import { Detail } from '../../platform/display/Text.tsx';
import { ListPage } from '../../platform/lists/ListPage.tsx';
import { ActionsColumn, CountColumn } from '../../platform/lists/Table.tsx';
import { DeleteGroup, EditPriceGroup, NewPriceGroup } from './PriceGroupPage.tsx';

const Column = DataTable.Col<PriceGroup>;

function nameCell(group: PriceGroup): ReactElement {
  return (
    <>
      <Link to={`/price-groups/${group._id}`} sx={{ display: 'block', py: { xs: 0.5, sm: 1.25 } }}>
        {group.name}
      </Link>
      <Detail className="phone">{counted(group.customers, 'customer')}</Detail>
    </>
  );
}

function PriceGroupList(): ReactElement {
  return (
    <ListPage
      title="Price groups"
      sort={{ field: 'name', order: 'ASC' }}
      actions={<CreateButton resource="price-groups" label="New price group" />}
      empty={{
        title: 'No price groups yet',
        text: 'A price group is a percentage off the list price, with exceptions by brand, category or part. A trade customer who is in it sees its prices everywhere.',
      }}
    >
      <Column source="name" render={nameCell} />
      <Column
        source="percent"
        label="Discount"
        align="right"
        render={({ percent }) => `${formatCount(percent)}%`}
      />
      <Column
        label="Exceptions"
        className="roomy"
        align="right"
        render={({ exceptions }) => formatCount(exceptions.length)}
      />
      <CountColumn disableSort source="customers" label="Customers" className="roomy" />
      <ActionsColumn<PriceGroup> render={(group) => <DeleteGroup inList group={group} />} />
    </ListPage>
  );
}

export const priceGroupResource: ShopResource = {
  name: 'price-groups',
  label: 'Price groups',
  list: PriceGroupList,
  create: NewPriceGroup,
  edit: EditPriceGroup,
  access: { list: 'trade.manage' },
};
