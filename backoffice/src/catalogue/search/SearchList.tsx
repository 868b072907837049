import type { SearchMiss } from '@motorcycle-parts/shared/catalogue/search/search-schemas';
import { Button, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { DataTable, useDelete } from 'react-admin';
import { Link as RouterLink } from 'react-router-dom';
import { ActionButton } from '../../platform/actions/ActionButton.tsx';
import type { Row } from '../../platform/api/data-provider.ts';
import { Detail } from '../../platform/display/Detail.tsx';
import { When } from '../../platform/display/When.tsx';
import { Notice } from '../../platform/layout/States.tsx';
import { searchFilter } from '../../platform/lists/filters.tsx';
import { ListPage } from '../../platform/lists/ListPage.tsx';
import { ActionsColumn, DateColumn, Table } from '../../platform/lists/Table.tsx';

const Column = DataTable.Col<Row<SearchMiss>>;

const advice = (
  <Typography variant="body2" color="textSecondary" sx={{ px: { xs: 1.5, sm: 2 }, py: 1.5 }}>
    Riders looked for these and found nothing, or only a loose match. Add the part, or give one that you stock
    the missing word or number. A dismissed search comes back if it fails again.
  </Typography>
);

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

function MissActions({ miss: { id, query } }: { miss: Row<SearchMiss> }): ReactElement {
  const [dismiss] = useDelete('searches', { id }, { returnPromise: true });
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
        size="small"
        variant="text"
        aria-label={`Dismiss ${query}`}
        run={() => dismiss()}
        done="Search dismissed"
      >
        Dismiss
      </ActionButton>
    </>
  );
}

export function SearchList(): ReactElement {
  return (
    <ListPage
      title="Missed searches"
      sort={{ field: 'count', order: 'DESC' }}
      filters={[searchFilter('Words or a part number')]}
      empty={
        <Notice
          title="No missed searches"
          text="When a rider searches the shop and finds nothing, the words appear here, so you know what to stock next."
        />
      }
    >
      {advice}
      <Table>
        <Column source="query" label="Searched for" render={queryCell} />
        <Column source="count" label="Times" className="figure" align="right" sortByOrder="DESC" />
        <DateColumn source="searchedAt" label="Last searched" withTime />
        <ActionsColumn<SearchMiss> render={(miss) => <MissActions miss={miss} />} />
      </Table>
    </ListPage>
  );
}
