import { describeBike } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import type { GarageReportRow } from '@motorcycle-parts/shared/catalogue/models/model-schemas';
import { counted, formatCount } from '@motorcycle-parts/shared/platform/locale/locale';
import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { DataTable } from 'react-admin';
import { Link as RouterLink } from 'react-router-dom';
import type { ShopResource } from '../../people/roles/resource.tsx';
import { DialogButton } from '../../platform/actions/DialogButton.tsx';
import { Detail } from '../../platform/display/Text.tsx';
import { ListPage } from '../../platform/lists/ListPage.tsx';
import { ActionsColumn, CountColumn } from '../../platform/lists/Table.tsx';
import { BikeName } from './BikeName.tsx';
import { MergeDialog } from './MergeDialog.tsx';

function bikeCell(row: GarageReportRow): ReactElement {
  const { riders, parts, inStock, modelParts, diagrams, kits } = row;
  return (
    <>
      <BikeName bike={row} hasPage={parts + diagrams + kits > 0} />
      <Detail className="phone">
        {counted(riders, 'rider')} · {counted(parts, 'part')}
        {parts > 0 && `, ${formatCount(inStock)} in stock`}
      </Detail>
      {parts === 0 && modelParts > 0 && (
        <Detail>You have {counted(modelParts, 'part')} for other years</Detail>
      )}
    </>
  );
}

function actions(row: GarageReportRow): ReactElement {
  const { make, model, year, modelParts, duplicateOf } = row;
  const fitment = JSON.stringify([{ make, model, yearFrom: year, yearTo: year, note: '' }]);
  // react-admin fills a form from `source`.
  const prefilled = new URLSearchParams({ source: JSON.stringify({ fitment }) });
  return (
    <>
      {(duplicateOf || modelParts === 0) && (
        <DialogButton
          label="Merge"
          size="small"
          variant="text"
          aria-label={`Merge ${describeBike(row)}`}
          opens={<MergeDialog from={row} into={duplicateOf} />}
        />
      )}
      <Button
        component={RouterLink}
        to={`/parts/create?${prefilled}`}
        size="small"
        aria-label={`Add a part for ${describeBike(row)}`}
      >
        Add a part
      </Button>
    </>
  );
}

function GarageReport(): ReactElement {
  return (
    <ListPage
      title="Customers’ bikes"
      sort={{ field: 'need', order: 'DESC' }}
      search="Make, model or year"
      summary="Those with the fewest parts for the most riders come first. Hidden and universal parts do not count."
      empty={{
        title: 'No customer has saved a bike yet',
        text: 'When customers with an account put bikes in their garages, this shows the ones that you have little for.',
      }}
    >
      <DataTable.Col<GarageReportRow> source="name" label="Bike" render={bikeCell} />
      <CountColumn source="riders" label="Riders" className="roomy" />
      <CountColumn source="parts" label="Parts" className="roomy" />
      <CountColumn source="inStock" label="In stock" className="roomy" disableSort />
      <CountColumn source="diagrams" label="Diagrams" className="wide" disableSort />
      <CountColumn source="kits" label="Kits" className="wide" disableSort />
      <ActionsColumn render={actions} />
    </ListPage>
  );
}

export const garageReportResource: ShopResource = {
  name: 'garages',
  path: 'reports/garages',
  label: 'Customers’ bikes',
  list: GarageReport,
  access: { list: 'reports.read' },
};
