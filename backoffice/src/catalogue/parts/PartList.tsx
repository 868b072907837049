import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { describeRange, whySoldOut } from '@motorcycle-parts/shared/catalogue/parts/sellable-range';
import { describeLoosening } from '@motorcycle-parts/shared/catalogue/search/loosening';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import AddIcon from '@mui/icons-material/Add';
import { Alert, Box, Button } from '@mui/material';
import type { ReactElement } from 'react';
import { CanAccess, DataTable, SelectInput, useListContext } from 'react-admin';
import { Link as RouterLink } from 'react-router-dom';
import { Can, useCan } from '../../people/roles/Can.tsx';
import { MAIN } from '../../platform/actions/ActionButton.tsx';
import { type Row, UNSORTED } from '../../platform/api/data-provider.ts';
import { Badge } from '../../platform/display/Badge.tsx';
import { Clamp } from '../../platform/display/Clamp.tsx';
import { Detail } from '../../platform/display/Detail.tsx';
import { Notice } from '../../platform/layout/States.tsx';
import { searchFilter, visibilityFilter } from '../../platform/lists/filters.tsx';
import { ListPage } from '../../platform/lists/ListPage.tsx';
import { ActionsColumn, Table } from '../../platform/lists/Table.tsx';
import { LabelFilter } from './LabelFilter.tsx';
import { PartBulkBar } from './PartBulkBar.tsx';
import { DeletePart, PartLabel } from './PartLabel.tsx';

const Column = DataTable.Col<Row<Part>>;

const STOCK_CHOICES = [
  { id: true, name: 'In stock' },
  { id: false, name: 'Sold out' },
];

const filters = [
  searchFilter('Name, number, brand or bike'),
  <LabelFilter key="category" source="category" alwaysOn />,
  <LabelFilter key="brand" source="brand" alwaysOn />,
  <SelectInput
    key="inStock"
    source="inStock"
    label="Stock"
    alwaysOn
    emptyText="All"
    choices={STOCK_CHOICES}
  />,
  visibilityFilter,
];

const addButton = (
  <CanAccess action="create">
    <Button {...MAIN} component={RouterLink} to="/parts/create" startIcon={<AddIcon />}>
      Add a Part
    </Button>
  </CanAccess>
);

const empty = (
  <Can
    permission="parts.import"
    otherwise={
      <Notice title="The shelves are empty" text="Parts appear here once a manager has added them." />
    }
  >
    <Notice
      title="The shelves are empty"
      text="Bring in the list that you already have, or add parts one by one."
    >
      <Button component={RouterLink} to="/import">
        Import a file
      </Button>
    </Notice>
  </Can>
);

/** Says when a search was loosened, and leads from a sorted search back to a ranked one. */
function SearchNotes(): ReactElement {
  const { filterValues, sort, setSort, meta } = useListContext();
  return (
    <>
      {meta?.loosened && (
        <Alert role="status" severity="info" sx={{ m: { xs: 1.5, sm: 2 }, overflowWrap: 'anywhere' }}>
          {describeLoosening(meta.loosened)}
        </Alert>
      )}
      {filterValues.q && sort.field !== UNSORTED.field && (
        <Button size="small" sx={{ mx: 2, mt: 1.5 }} onClick={() => setSort(UNSORTED)}>
          Best match first
        </Button>
      )}
    </>
  );
}

function nameCell(part: Row<Part>): ReactElement {
  return (
    <PartLabel part={part}>
      <Detail className="wide">
        <Clamp lines={1}>
          {[part.brand, part.category, part.sample && 'Sample'].filter(Boolean).join(' · ')}
        </Clamp>
      </Detail>
      {part.replaces && <Detail>Replaces {part.replaces}</Detail>}
      <Detail className="phone">
        {formatMoney(part.price, part.currency)} · {part.maxqty} available
      </Detail>
      <Detail>
        {part.hidden && <Badge tone="strong">hidden</Badge>}{' '}
        <span className="narrow">{!part.inStock && rangeCell(part)}</span>
      </Detail>
    </PartLabel>
  );
}

function rangeCell(part: Part): ReactElement {
  const text = describeRange(part.sellable);
  if (part.inStock) return <Detail>{text}</Detail>;
  return (
    <>
      <Badge tone="waiting">{text}</Badge>
      <Box sx={{ maxWidth: 200, whiteSpace: 'normal' }}>
        <Detail>{whySoldOut(part)}</Detail>
      </Box>
    </>
  );
}

export function PartList(): ReactElement {
  const mayEdit = useCan('parts.edit');
  return (
    <ListPage
      title="Parts"
      sort={UNSORTED}
      actions={addButton}
      filters={filters}
      empty={empty}
      queryOptions={{ meta: { mayLoosen: true } }}
    >
      <SearchNotes />
      <Table selectable={mayEdit}>
        <Column source="name" label="Part" render={nameCell} />
        <Column
          source="sku"
          label="SKU"
          className="wide"
          sx={{ width: 160 }}
          render={(part) => <Clamp>{part.sku}</Clamp>}
        />
        <Column label="Customers see" className="wide figure" render={rangeCell} />
        <Column
          label="Reserved"
          className="wide figure"
          align="right"
          render={(part) => part.reserved || '–'}
        />
        <Column source="maxqty" label="Available" className="roomy figure" align="right" />
        <Column
          source="price"
          className="roomy figure"
          align="right"
          render={(part) => formatMoney(part.price, part.currency)}
        />
        {mayEdit && <ActionsColumn<Part> render={(part) => <DeletePart part={part} inList />} />}
      </Table>
      {mayEdit && <PartBulkBar />}
    </ListPage>
  );
}
