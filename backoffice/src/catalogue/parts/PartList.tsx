import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { describeRange, whySoldOut } from '@motorcycle-parts/shared/catalogue/parts/sellable-range';
import { describeLoosening } from '@motorcycle-parts/shared/catalogue/search/loosening';
import { Alert, Box, Button } from '@mui/material';
import type { ReactElement } from 'react';
import { DataTable, useListContext } from 'react-admin';
import { Link as RouterLink } from 'react-router-dom';
import { useCan } from '../../people/roles/Can.tsx';
import { CreateButton } from '../../platform/actions/RecordButtons.tsx';
import { UNSORTED } from '../../platform/api/data-provider.ts';
import { Badge, Clamp, Detail } from '../../platform/display/Text.tsx';
import { ListPage } from '../../platform/lists/ListPage.tsx';
import { ActionsColumn } from '../../platform/lists/Table.tsx';
import { ReducedPrice } from '../prices/ReducedPrice.tsx';
import { PartBulkBar } from './PartBulkBar.tsx';
import { DeletePart, PartLabel } from './PartLabel.tsx';
import { usePartFilters } from './part-filters.tsx';

const Column = DataTable.Col<Part>;

const IMPORT_FIRST = {
  text: 'Bring in the list that you already have, or add parts one by one.',
  children: (
    <Button component={RouterLink} to="/import">
      Import a file
    </Button>
  ),
};

/** Says when a search was loosened, and leads from a sorted search back to a ranked one. */
function SearchNotes(): ReactElement {
  const { filterValues, sort, setSort, meta } = useListContext();
  return (
    <>
      {meta?.loosened && (
        <Alert role="status" severity="info" sx={{ m: { xs: 1.5, sm: 2 } }}>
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

const skuCell = ({ sku }: Part): ReactElement => <Clamp>{sku}</Clamp>;
const priceCell = ({ price, yourPrice, currency }: Part): ReactElement => (
  <ReducedPrice price={yourPrice} was={price} currency={currency} />
);

function nameCell(part: Part): ReactElement {
  return (
    <PartLabel part={part}>
      <Detail className="wide" lines={1}>
        {[part.brand, part.category].filter(Boolean).join(' · ')}
      </Detail>
      {part.replaces && <Detail>Replaces {part.replaces}</Detail>}
      <Detail className="phone">
        {priceCell(part)} · {part.maxqty} available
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
  if (part.backorder) return <Badge>special order</Badge>;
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
  const filters = usePartFilters();
  const advice = useCan('parts.import')
    ? IMPORT_FIRST
    : { text: 'Parts appear here once a manager has added them.' };
  return (
    <ListPage
      title="Parts"
      sort={UNSORTED}
      actions={mayEdit && <CreateButton resource="parts" label="Add a Part" />}
      search="Name, number, barcode or bike"
      filters={filters}
      empty={{ title: 'The shelves are empty', ...advice }}
      queryOptions={{ meta: { mayLoosen: true } }}
      notes={<SearchNotes />}
      bulk={mayEdit && <PartBulkBar />}
    >
      <Column source="name" label="Part" render={nameCell} />
      <Column source="sku" label="SKU" className="wide" sx={{ width: 160 }} render={skuCell} />
      <Column label="Customers see" className="wide figure" render={rangeCell} />
      <Column label="Reserved" className="wide" align="right" render={(part) => part.reserved || '–'} />
      <Column source="maxqty" label="Available" className="roomy" align="right" />
      <Column source="price" className="roomy" align="right" render={priceCell} />
      {mayEdit && <ActionsColumn<Part> render={(part) => <DeletePart part={part} inList />} />}
    </ListPage>
  );
}
