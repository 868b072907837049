import { formatMoney } from '@motorcycle-parts/shared/money/money';
import type { Part } from '@motorcycle-parts/shared/parts/part-schemas';
import { describeRange } from '@motorcycle-parts/shared/parts/sellable-range';
import AddIcon from '@mui/icons-material/Add';
import Button from '@mui/material/Button';
import Link from '@mui/material/Link';
import Stack from '@mui/material/Stack';
import type { ReactElement } from 'react';
import { DataTable } from 'react-admin';
import { Link as RouterLink } from 'react-router-dom';
import { type Row, UNSORTED } from '../api/data-provider.ts';
import { Badge } from '../display/Badge.tsx';
import { Detail } from '../display/Detail.tsx';
import { ChoiceField } from '../forms/Field.tsx';
import { Notice } from '../layout/States.tsx';
import { Filters } from '../lists/Filters.tsx';
import { ListPage } from '../lists/ListPage.tsx';
import { ACTIONS_LABEL, Table } from '../lists/Table.tsx';
import { BestMatchButton } from './BestMatchButton.tsx';
import { DeletePart } from './DeletePart.tsx';
import { PartPicture } from './PartPicture.tsx';

const Column = DataTable.Col<Row<Part>>;

const addButton = (
  <Button component={RouterLink} to="/parts/create" variant="contained" startIcon={<AddIcon />}>
    Add a Part
  </Button>
);

const filters = (
  <Filters searches="Name, number, brand or bike">
    <ChoiceField
      source="inStock"
      label="Stock"
      emptyLabel="All"
      choices={{ true: 'In stock', false: 'Sold out' }}
      parse={(text: string) => (text ? text === 'true' : '')}
    />
    <ChoiceField
      source="visibility"
      label="Visibility"
      emptyLabel="All"
      choices={{ visible: 'In the shop', hidden: 'Hidden' }}
    />
    <BestMatchButton />
  </Filters>
);

function nameCell(part: Row<Part>): ReactElement {
  return (
    <Stack direction="row" spacing={1.25} sx={{ alignItems: 'center' }}>
      <PartPicture img={part.img} size={40} />
      <div>
        <Link component={RouterLink} to={`/parts/${part.id}`} color="inherit" sx={{ mr: 0.5 }}>
          {part.name}
        </Link>{' '}
        {part.hidden && <Badge tone="strong">Hidden</Badge>}
        <Detail className="wide">
          {[part.brand, part.category, part.sample && 'Sample'].filter(Boolean).join(' · ')}
        </Detail>
        {part.replaces && <Detail>Replaces {part.replaces}</Detail>}
        <Detail className="narrow">{!part.inStock && <Badge tone="waiting">Sold out</Badge>}</Detail>
      </div>
    </Stack>
  );
}

function rangeCell({ inStock, sellable }: Part): ReactElement {
  const text = describeRange(sellable);
  return inStock ? <Detail>{text}</Detail> : <Badge tone="waiting">{text}</Badge>;
}

export function PartList(): ReactElement {
  return (
    <ListPage
      title="Parts"
      sort={UNSORTED}
      actions={addButton}
      filters={filters}
      empty={
        <Notice title="The shelves are empty" text="Add your first part, and it is on sale at once.">
          {addButton}
        </Notice>
      }
    >
      <Table>
        <Column source="name" label="Part" render={nameCell} />
        <Column source="sku" label="SKU" className="wide" sx={{ minWidth: 130 }} />
        <Column label="Availability" className="wide figure" render={rangeCell} />
        <Column
          label="Reserved"
          className="wide figure"
          align="right"
          render={(part) => part.reserved || '–'}
        />
        <Column source="maxqty" label="Stock" className="figure" align="right" />
        <Column
          source="price"
          label="Price"
          className="figure"
          align="right"
          render={(part) => formatMoney(part.price, part.currency)}
        />
        <Column
          label={ACTIONS_LABEL}
          className="actions"
          render={(part) => <DeletePart part={part} inList />}
        />
      </Table>
    </ListPage>
  );
}
