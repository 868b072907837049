import type { Change, ChangeKind } from '@motorcycle-parts/shared/people/changes/change-schemas';
import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { DataTable, Link, ResourceContextProvider, SelectInput } from 'react-admin';
import { When } from '../../platform/display/figures.tsx';
import { Badge, Clamp, Detail } from '../../platform/display/Text.tsx';
import { choicesOf } from '../../platform/forms/inputs.tsx';
import { TableList } from '../../platform/lists/ListPage.tsx';
import type { ShopResource } from '../roles/resource.tsx';

const Column = DataTable.Col<Change>;

const KINDS: Record<ChangeKind, string> = {
  prices: 'Prices',
  settings: 'Settings',
  roles: 'Roles',
  'sign-in': 'Logins',
  keys: 'Keys',
  webhooks: 'Webhooks',
  erasures: 'Erasures',
};

function author({ by }: Change): string {
  return by ?? "The shop's server";
}

const SHOWN_LINES = 4;

function Summary({ lines }: { lines: string[] }): ReactElement {
  const folded = lines.length > SHOWN_LINES + 1 ? lines.slice(SHOWN_LINES) : [];
  return (
    <Box
      sx={{ whiteSpace: 'pre-line', '& summary': { cursor: 'pointer', color: 'text.secondary', py: 0.5 } }}
    >
      {lines.slice(0, lines.length - folded.length).join('\n')}
      {folded.length > 0 && (
        <details>
          <summary>{folded.length} more lines</summary>
          {folded.join('\n')}
        </details>
      )}
    </Box>
  );
}

function changeCell(change: Change): ReactElement {
  const { subject, summary, partId, at } = change;
  return (
    <Box sx={{ py: 0.5 }}>
      <strong>
        {partId ? (
          <Link to={`/parts/${partId}`} color="inherit">
            {subject}
          </Link>
        ) : (
          subject
        )}
      </strong>{' '}
      <Badge>{KINDS[change.kind].toLowerCase()}</Badge>
      <Summary lines={summary.split('\n')} />
      <Detail className="phone">
        {author(change)} · <When at={at} withTime />
      </Detail>
    </Box>
  );
}

function authorCell(change: Change): ReactElement {
  return (
    <>
      <Clamp>{author(change)}</Clamp>
      <Detail>
        <When at={change.at} withTime />
      </Detail>
    </>
  );
}

export function ChangeList(): ReactElement {
  return (
    <ResourceContextProvider value="changes">
      <TableList
        search="Person, part or setting"
        sort={{ field: 'at', order: 'DESC' }}
        filters={[
          <SelectInput key="kind" source="kind" alwaysOn emptyText="All" choices={choicesOf(KINDS)} />,
        ]}
        empty={{
          title: 'No changes yet',
          text: 'When someone changes a price, a setting, a role or a key, it is noted here with their name.',
        }}
      >
        <Column label="Change" render={changeCell} />
        <Column label="By" className="roomy" sx={{ width: 210 }} render={authorCell} />
      </TableList>
    </ResourceContextProvider>
  );
}

export const changeResource: ShopResource = { name: 'changes', access: { list: 'changes.read' } };
