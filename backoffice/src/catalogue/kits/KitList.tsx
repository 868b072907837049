import type { Kit } from '@motorcycle-parts/shared/catalogue/kits/kit-schemas';
import { counted, formatCount } from '@motorcycle-parts/shared/platform/locale/locale';
import CopyIcon from '@mui/icons-material/ContentCopy';
import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { DataTable, Link } from 'react-admin';
import { Link as RouterLink } from 'react-router-dom';
import type { ShopResource } from '../../people/roles/resource.tsx';
import { CreateButton, ICON_BUTTON } from '../../platform/actions/RecordButtons.tsx';
import { Badge, Clamp, Detail, SampleBadge } from '../../platform/display/Text.tsx';
import { Wrap } from '../../platform/layout/Section.tsx';
import { visibilityFilter } from '../../platform/lists/filters.tsx';
import { ListPage } from '../../platform/lists/ListPage.tsx';
import { ActionsColumn } from '../../platform/lists/Table.tsx';
import { summariseBikes } from '../fitment/fitment-rows.ts';
import { copyAddress, DeleteKit, EditKit, NewKit } from './KitPage.tsx';

const Column = DataTable.Col<Kit>;

function nameCell(kit: Kit): ReactElement {
  return (
    <>
      <Wrap sx={{ rowGap: 0 }}>
        <Link to={`/kits/${kit._id}`} sx={{ py: { xs: 0.5, sm: 1.25 } }}>
          {kit.name}
        </Link>
        {kit.hidden && <Badge tone="strong">hidden</Badge>}
        <SampleBadge of={kit} />
        {kit.toCheck > 0 && <Badge tone="waiting">{`${counted(kit.toCheck, 'part')} to check`}</Badge>}
      </Wrap>
      <Detail className="phone" lines={2}>
        {summariseBikes(kit.fitment)}
      </Detail>
    </>
  );
}

function rowButtons(kit: Kit): ReactElement {
  return (
    <>
      <Button
        {...ICON_BUTTON}
        component={RouterLink}
        to={copyAddress(kit)}
        aria-label={`Copy the kit ${kit.name}`}
        title="Copy"
      >
        <CopyIcon fontSize="small" />
      </Button>
      <DeleteKit inList kit={kit} />
    </>
  );
}

function KitList(): ReactElement {
  return (
    <ListPage
      title="Kits"
      search="Name or bike"
      filters={[visibilityFilter]}
      sort={{ field: 'name', order: 'ASC' }}
      actions={<CreateButton resource="kits" label="New kit" />}
      empty={{
        title: 'No kits yet',
        text: 'A kit is a list of parts for a job on a bike, such as a 12,000 km service. Riders add it to the basket from their bike’s page, in one click. It has no stock or price of its own.',
      }}
    >
      <Column source="name" render={nameCell} />
      <Column
        label="Bikes"
        className="roomy"
        render={(kit) => <Clamp>{summariseBikes(kit.fitment)}</Clamp>}
      />
      <Column
        label="Parts"
        className="roomy"
        align="right"
        render={({ lines }) => formatCount(lines.length)}
      />
      <ActionsColumn<Kit> render={rowButtons} />
    </ListPage>
  );
}

export const kitResource: ShopResource = {
  name: 'kits',
  label: 'Kits',
  list: KitList,
  create: NewKit,
  edit: EditKit,
  access: { list: 'parts.edit' },
};
