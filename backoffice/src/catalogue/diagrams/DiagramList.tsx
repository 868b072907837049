import type { ListedDiagram } from '@motorcycle-parts/shared/catalogue/diagrams/diagram-schemas';
import UploadIcon from '@mui/icons-material/UploadFileOutlined';
import { Button, Stack } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { DataTable, Link } from 'react-admin';
import { Link as RouterLink } from 'react-router-dom';
import type { ShopResource } from '../../people/roles/resource.tsx';
import { CreateButton } from '../../platform/actions/RecordButtons.tsx';
import { Badge, Clamp, Detail, SampleBadge } from '../../platform/display/Text.tsx';
import { Wrap } from '../../platform/layout/Section.tsx';
import { visibilityFilter } from '../../platform/lists/filters.tsx';
import { ListPage } from '../../platform/lists/ListPage.tsx';
import { ActionsColumn } from '../../platform/lists/Table.tsx';
import { summariseBikes } from '../fitment/fitment-rows.ts';
import { PartPicture } from '../images/PartPicture.tsx';
import { DeleteDiagram, EditDiagramPage, NewDiagramPage } from './DiagramPage.tsx';

const Column = DataTable.Col<ListedDiagram>;

function spotsCell({ parts, unplaced }: ListedDiagram): ReactNode {
  return unplaced > 0 ? <Badge tone="waiting">{`${unplaced} to place`}</Badge> : parts > 0 && 'All placed';
}

function nameCell(diagram: ListedDiagram): ReactElement {
  return (
    <Stack direction="row" spacing={1.25} sx={{ alignItems: 'center' }}>
      <PartPicture img={diagram.image} size={56} />
      <div>
        <Wrap sx={{ rowGap: 0 }}>
          <Link to={`/diagrams/${diagram._id}`} color="inherit">
            <Clamp>{diagram.name}</Clamp>
          </Link>
          {diagram.hidden && <Badge tone="strong">hidden</Badge>}
          <SampleBadge of={diagram} />
        </Wrap>
        <Detail lines={2}>{summariseBikes(diagram.fitment)}</Detail>
        <div className="phone">{diagram.unplaced > 0 && spotsCell(diagram)}</div>
      </div>
    </Stack>
  );
}

function DiagramList(): ReactElement {
  const actions = (
    <>
      <Button component={RouterLink} to="/diagrams/import" startIcon={<UploadIcon />}>
        Import diagrams
      </Button>
      <CreateButton resource="diagrams" label="New diagram" />
    </>
  );
  return (
    <ListPage
      title="Diagrams"
      search="Name or bike"
      filters={[visibilityFilter]}
      sort={{ field: 'name', order: 'ASC' }}
      actions={actions}
      empty={{
        title: 'No diagrams yet',
        text: 'An exploded diagram lets a rider point at the part that she needs. Upload its picture, paste its list, and click each spot.',
      }}
    >
      <Column source="name" render={nameCell} />
      <Column source="parts" label="Rows" className="roomy" align="right" />
      <Column
        source="unplaced"
        label="Spots"
        className="roomy figure"
        sortByOrder="DESC"
        render={spotsCell}
      />
      <ActionsColumn<ListedDiagram> render={(diagram) => <DeleteDiagram inList diagram={diagram} />} />
    </ListPage>
  );
}

export const diagramResource: ShopResource = {
  name: 'diagrams',
  label: 'Diagrams',
  defaultFilter: { visibility: 'all' },
  list: DiagramList,
  create: NewDiagramPage,
  edit: EditDiagramPage,
  access: { list: 'parts.edit' },
};
