import type { MissingPage } from '@motorcycle-parts/shared/site/redirects/redirect-schemas';
import { Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { DataTable, ResourceContextProvider } from 'react-admin';
import type { ShopResource } from '../../people/roles/resource.tsx';
import { ActionButton } from '../../platform/actions/ActionButton.tsx';
import { DialogButton } from '../../platform/actions/DialogButton.tsx';
import { When } from '../../platform/display/figures.tsx';
import { Clamp, Detail } from '../../platform/display/Text.tsx';
import { TableList } from '../../platform/lists/ListPage.tsx';
import { ActionsColumn, CountColumn, DateColumn } from '../../platform/lists/Table.tsx';
import { RedirectDialog } from './RedirectDialog.tsx';

const Column = DataTable.Col<MissingPage>;

function addressCell({ address, seenAt }: MissingPage): ReactElement {
  return (
    <>
      <strong>
        <Clamp lines={3}>{address}</Clamp>
      </strong>
      <Detail className="narrow">
        <When at={seenAt} />
      </Detail>
    </>
  );
}

function actions({ _id, address }: MissingPage): ReactElement {
  return (
    <>
      <DialogButton
        label="Redirect"
        size="small"
        aria-label={`Redirect ${address}`}
        opens={<RedirectDialog from={address} />}
      />
      <ActionButton
        label="Dismiss"
        size="small"
        variant="text"
        aria-label={`Dismiss ${address}`}
        remove={`missing-pages/${_id}`}
        done="Address dismissed"
      />
    </>
  );
}

export function MissingPageList(): ReactElement {
  return (
    <ResourceContextProvider value="missing-pages">
      <Typography color="textSecondary">
        Addresses that visitors and search engines asked for, and that have no page. One leaves the list when
        it has a redirect.
      </Typography>
      <TableList
        sort={{ field: 'count', order: 'DESC' }}
        search="A part of the address"
        empty={{
          title: 'No broken links',
          text: 'When someone follows a link to a page that your shop does not have, its address appears here.',
        }}
      >
        <Column source="address" render={addressCell} />
        <CountColumn source="count" label="Times" />
        <DateColumn source="seenAt" label="Last asked for" withTime />
        <ActionsColumn render={actions} />
      </TableList>
    </ResourceContextProvider>
  );
}

export const missingPageResource: ShopResource = {
  name: 'missing-pages',
  access: { list: 'redirects.edit' },
};
