import {
  newStocktakeSchema,
  type Stocktake,
} from '@motorcycle-parts/shared/catalogue/stocktakes/stocktake-schemas';
import { formatCount } from '@motorcycle-parts/shared/platform/locale/locale';
import AddIcon from '@mui/icons-material/Add';
import type { ReactElement } from 'react';
import { DataTable, Link, TextInput } from 'react-admin';
import type { ShopResource } from '../../people/roles/resource.tsx';
import { DialogButton } from '../../platform/actions/DialogButton.tsx';
import { FormDialog } from '../../platform/forms/FormDialog.tsx';
import { ListPage } from '../../platform/lists/ListPage.tsx';
import { DateColumn } from '../../platform/lists/Table.tsx';
import { nameOf, StatusBadge, StocktakePage } from './StocktakePage.tsx';

const Column = DataTable.Col<Stocktake>;

function StartDialog(): ReactElement {
  return (
    <FormDialog
      title="Start a stocktake"
      submit="Start counting"
      schema={newStocktakeSchema}
      values={{ place: '' }}
      create="stocktakes"
      done="Stocktake started"
      next={({ _id }: Stocktake) => `/stocktakes/${_id}`}
    >
      <TextInput
        autoFocus
        source="place"
        label="Bin"
        helperText="One bin, or the start of several: A lists A-1, A-2 and so on. Leave it empty to count whatever you scan."
      />
    </FormDialog>
  );
}

function StocktakeList(): ReactElement {
  return (
    <ListPage
      title="Stocktakes"
      actions={
        <DialogButton
          variant="contained"
          startIcon={<AddIcon />}
          label="Start a stocktake"
          opens={<StartDialog />}
        />
      }
      empty={{
        title: 'No stocktakes yet',
        text: 'Count a bin, or whatever you scan, while the shop goes on selling. Nothing changes until you have seen the differences.',
      }}
    >
      <Column
        label="Stocktake"
        render={(each) => <Link to={`/stocktakes/${each._id}`}>{nameOf(each)}</Link>}
      />
      <DateColumn source="createdAt" label="Started" withTime />
      <Column
        label="Counted"
        align="right"
        render={({ parts, uncounted }) => `${formatCount(parts - uncounted)} of ${formatCount(parts)}`}
      />
      <Column label="Status" render={(each) => <StatusBadge stocktake={each} />} />
    </ListPage>
  );
}

export const stocktakeResource: ShopResource = {
  name: 'stocktakes',
  label: 'Stocktakes',
  list: StocktakeList,
  routes: { ':id': StocktakePage },
  access: { list: 'stock.keep' },
};
