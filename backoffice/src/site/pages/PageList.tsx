import { formatDay } from '@motorcycle-parts/shared/platform/locale/locale';
import type { Page } from '@motorcycle-parts/shared/site/pages/page-schemas';
import AddIcon from '@mui/icons-material/Add';
import { Box, Button } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { DataTable, Link, useListContext } from 'react-admin';
import { Link as RouterLink } from 'react-router-dom';
import type { ShopResource } from '../../people/roles/resource.tsx';
import { CreateButton } from '../../platform/actions/RecordButtons.tsx';
import { Badge, Clamp, Detail } from '../../platform/display/Text.tsx';
import { Tabs } from '../../platform/layout/Tabs.tsx';
import { LIST_TABS } from '../../platform/lists/filters.tsx';
import { ListPage } from '../../platform/lists/ListPage.tsx';
import { ActionsColumn, DateColumn } from '../../platform/lists/Table.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { RenderProblem } from '../rendering/RenderProblem.tsx';
import { DeletePage, EditPage, NewPage } from './PageEditor.tsx';

const Column = DataTable.Col<Page>;

const KINDS = [
  { value: false, label: 'Pages' },
  { value: true, label: 'Blog articles' },
];

function KindTabs(): ReactElement {
  const { filterValues, setFilters } = useListContext();
  const choose = (isBlog: boolean): void => setFilters(isBlog ? { kind: 'article' } : {});
  return (
    <Tabs
      label="Kind"
      tabs={KINDS}
      value={filterValues.kind === 'article'}
      onChange={choose}
      sx={LIST_TABS}
    />
  );
}

function titleCell({ _id, title, address, date }: Page): ReactElement {
  return (
    <>
      <Link to={`/pages/${_id}`}>
        <Clamp>{title}</Clamp>
      </Link>
      <Detail lines={1}>{[decodeURI(address), date && formatDay(date)].filter(Boolean).join(' · ')}</Detail>
    </>
  );
}

function PageList(): ReactElement {
  const { blog } = useShop();

  function statusCell({ hidden, sample, body }: Page): ReactNode {
    if (hidden) return <Badge tone="waiting">draft</Badge>;
    if (sample) return <Badge>{blog.samples ? 'sample' : 'hidden sample'}</Badge>;
    return body ? <Badge tone="good">published</Badge> : <Badge tone="waiting">not written</Badge>;
  }

  return (
    <ListPage
      title="Pages"
      sort={{ field: 'updatedAt', order: 'DESC' }}
      tabs={<KindTabs />}
      above={
        <Box sx={{ mb: 2, '&:empty': { display: 'none' } }}>
          <RenderProblem />
        </Box>
      }
      actions={
        <>
          <Button component={RouterLink} to="/pages/create?kind=article" startIcon={<AddIcon />}>
            New article
          </Button>
          <CreateButton resource="pages" label="New page" />
        </>
      }
      empty={{ title: 'No pages yet', text: 'Write about your shop, delivery or terms.' }}
    >
      <Column source="title" render={titleCell} />
      <Column label="Status" render={statusCell} />
      <DateColumn source="updatedAt" label="Changed" />
      <ActionsColumn<Page> render={(page) => <DeletePage inList page={page} />} />
    </ListPage>
  );
}

export const pageResource: ShopResource = {
  name: 'pages',
  defaultFilter: { kind: ['page', 'policy'] },
  label: 'Pages',
  list: PageList,
  create: NewPage,
  edit: EditPage,
  access: { list: 'settings.change' },
};
