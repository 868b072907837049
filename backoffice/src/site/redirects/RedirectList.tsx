import type { Redirect, RedirectSource } from '@motorcycle-parts/shared/site/redirects/redirect-schemas';
import AddIcon from '@mui/icons-material/Add';
import { Button, Link } from '@mui/material';
import type { ReactElement } from 'react';
import { DataTable, ResourceContextProvider, SelectInput } from 'react-admin';
import { Link as RouterLink } from 'react-router-dom';
import type { ShopResource } from '../../people/roles/resource.tsx';
import { DialogButton } from '../../platform/actions/DialogButton.tsx';
import { DeleteButton } from '../../platform/actions/RecordButtons.tsx';
import { Badge, Clamp, Detail, type Tone } from '../../platform/display/Text.tsx';
import { choicesOf } from '../../platform/forms/inputs.tsx';
import { Wrap } from '../../platform/layout/Section.tsx';
import { TableList } from '../../platform/lists/ListPage.tsx';
import { ActionsColumn } from '../../platform/lists/Table.tsx';
import { RedirectDialog } from './RedirectDialog.tsx';

const Column = DataTable.Col<Redirect>;

const SOURCES: Record<RedirectSource, string> = {
  import: 'Import of parts',
  file: 'Redirects file',
  owner: 'Written here',
  renamed: 'Renamed page',
};

const WARNINGS: Record<Redirect['status'], [Tone, string] | undefined> = {
  works: undefined,
  live_page: ['neutral', 'unused: a live page wins'],
  stand_in: ['waiting', 'part hidden or deleted'],
  no_page: ['bad', 'leads to no page'],
};

const filters = [
  <SelectInput
    key="source"
    source="source"
    label="Made by"
    alwaysOn
    emptyText="All"
    choices={choicesOf(SOURCES)}
  />,
];

function targetCell({ to, status, leadsTo }: Redirect): ReactElement {
  const [tone, warning] = WARNINGS[status] ?? [];
  return (
    <>
      <Clamp>{to}</Clamp>
      {leadsTo && leadsTo !== to && <Detail lines={2}>{`which leads to ${leadsTo}`}</Detail>}
      {warning && <Badge tone={tone}>{warning}</Badge>}
    </>
  );
}

function fromCell(redirect: Redirect): ReactElement {
  return (
    <>
      <Link href={redirect.from} target="_blank" sx={{ fontWeight: 600 }}>
        <Clamp>{redirect.from}</Clamp>
      </Link>
      <div className="phone">{targetCell(redirect)}</div>
    </>
  );
}

function rowActions({ _id, from, to }: Redirect): ReactElement {
  return (
    <>
      <DialogButton
        label="Change"
        size="small"
        aria-label={`Change ${from}`}
        opens={<RedirectDialog id={_id} {...{ from, to }} />}
      />
      <DeleteButton
        inList
        id={_id}
        what={`the redirect from ${from}`}
        consequence="Links to that address will find no page."
      />
    </>
  );
}

export function RedirectList(): ReactElement {
  return (
    <ResourceContextProvider value="redirects">
      <Wrap>
        <DialogButton
          variant="contained"
          startIcon={<AddIcon />}
          label="Add a redirect"
          opens={<RedirectDialog />}
        />
        <Button component={RouterLink} to="/moving-in/redirects-file">
          Import a file
        </Button>
      </Wrap>
      <TableList
        search="An old or a new address"
        filters={filters}
        empty={{
          title: 'No old addresses yet',
          text: "Importing another shop's parts adds their old addresses. Add the rest here, so that links and Google find your new pages.",
        }}
      >
        <Column source="from" label="Old address" render={fromCell} />
        <Column label="Leads to" className="roomy" render={targetCell} />
        <Column label="Made by" className="wide figure" render={({ source }) => SOURCES[source]} />
        <ActionsColumn render={rowActions} />
      </TableList>
    </ResourceContextProvider>
  );
}

export const redirectResource: ShopResource = { name: 'redirects', access: { list: 'redirects.edit' } };
