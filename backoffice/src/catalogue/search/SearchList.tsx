import type { SearchMiss } from '@motorcycle-parts/shared/catalogue/search/search-schemas';
import { Button, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { DataTable } from 'react-admin';
import { Link as RouterLink } from 'react-router-dom';
import type { ShopResource } from '../../people/roles/resource.tsx';
import { ActionButton } from '../../platform/actions/ActionButton.tsx';
import { When } from '../../platform/display/figures.tsx';
import { Detail } from '../../platform/display/Text.tsx';
import { ListPage } from '../../platform/lists/ListPage.tsx';
import { ActionsColumn, CountColumn, DateColumn } from '../../platform/lists/Table.tsx';

const Column = DataTable.Col<SearchMiss>;

function queryCell({ query, searchedAt }: SearchMiss): ReactElement {
  return (
    <>
      <Typography sx={{ fontWeight: 600 }}>{query}</Typography>
      <Detail className="narrow">
        <When at={searchedAt} />
      </Detail>
    </>
  );
}

function actions({ _id: id, query }: SearchMiss): ReactElement {
  // react-admin fills a form from `source`. Saving the part dismisses `miss`.
  const prefilled = new URLSearchParams({ source: JSON.stringify({ name: query }), miss: id });
  return (
    <>
      <Button
        component={RouterLink}
        to={`/parts/create?${prefilled}`}
        size="small"
        aria-label={`Add a part for ${query}`}
      >
        Add a part
      </Button>
      <ActionButton
        label="Dismiss"
        size="small"
        variant="text"
        aria-label={`Dismiss ${query}`}
        remove={`searches/${id}`}
        done="Search dismissed"
      />
    </>
  );
}

function SearchList(): ReactElement {
  return (
    <ListPage
      title="Missed searches"
      sort={{ field: 'count', order: 'DESC' }}
      summary="What riders did not find, or found only loosely. Add the part, or give one that you stock the missing word or number. A dismissed search comes back if it fails again."
      search="Words or a part number"
      empty={{
        title: 'No missed searches',
        text: 'When a rider searches the shop and finds nothing, the words appear here, so you know what to stock next.',
      }}
    >
      <Column source="query" label="Searched for" render={queryCell} />
      <CountColumn source="count" label="Times" />
      <DateColumn source="searchedAt" label="Last searched" withTime />
      <ActionsColumn render={actions} />
    </ListPage>
  );
}

export const searchResource: ShopResource = {
  name: 'searches',
  path: 'search-misses',
  label: 'Missed searches',
  list: SearchList,
  access: { list: 'parts.edit' },
};
