import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { describeRange, whySoldOut } from '@motorcycle-parts/shared/catalogue/parts/sellable-range';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import AddIcon from '@mui/icons-material/Add';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import type { ReactElement } from 'react';
import { DataTable } from 'react-admin';
import { Link as RouterLink } from 'react-router-dom';
import { type Row, UNSORTED } from '../../platform/api/data-provider.ts';
import { Badge } from '../../platform/display/Badge.tsx';
import { Clamp } from '../../platform/display/Clamp.tsx';
import { Detail } from '../../platform/display/Detail.tsx';
import { ChoiceField } from '../../platform/forms/Field.tsx';
import { Notice } from '../../platform/layout/States.tsx';
import { Filters } from '../../platform/lists/Filters.tsx';
import { ListPage } from '../../platform/lists/ListPage.tsx';
import { ACTIONS_LABEL, Table } from '../../platform/lists/Table.tsx';
import { LoosenedNote } from '../search/LoosenedNote.tsx';
import { BestMatchButton } from './BestMatchButton.tsx';
import { DeletePart } from './DeletePart.tsx';
import { PartLabel } from './PartLabel.tsx';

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
  return (
    <ListPage
      title="Parts"
      sort={UNSORTED}
      actions={addButton}
      filters={filters}
      empty={
        <Notice
          title="The shelves are empty"
          text="Bring in the list that you already have, or add parts one by one."
        >
          <Button component={RouterLink} to="/import" variant="outlined" color="secondary">
            Import a file
          </Button>
        </Notice>
      }
    >
      <LoosenedNote />
      <Table>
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
          label="Price"
          className="roomy figure"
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
