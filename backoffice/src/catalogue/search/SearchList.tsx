import type { SearchMiss } from '@motorcycle-parts/shared/catalogue/search/search-schemas';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { DataTable } from 'react-admin';
import type { Row } from '../../platform/api/data-provider.ts';
import { Detail } from '../../platform/display/Detail.tsx';
import { When } from '../../platform/display/When.tsx';
import { Notice } from '../../platform/layout/States.tsx';
import { Filters } from '../../platform/lists/Filters.tsx';
import { ListPage } from '../../platform/lists/ListPage.tsx';
import { ACTIONS_LABEL, Table } from '../../platform/lists/Table.tsx';
import { MissActions } from './MissActions.tsx';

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

export function SearchList(): ReactElement {
  return (
    <ListPage
      title="Missed searches"
      sort={{ field: 'count', order: 'DESC' }}
      filters={<Filters searches="Words or a part number" />}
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
        <Column
          source="searchedAt"
          label="Last searched"
          className="wide"
          sortByOrder="DESC"
          render={(miss) => <When at={miss.searchedAt} withTime />}
        />
        <Column label={ACTIONS_LABEL} className="actions" render={(miss) => <MissActions miss={miss} />} />
      </Table>
    </ListPage>
  );
}
