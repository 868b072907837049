import { api } from '@motorcycle-parts/shared/platform/api/client';
import type { MailRecord } from '@motorcycle-parts/shared/platform/mail/mail-schemas';
import { storedAccount } from '@motorcycle-parts/shared/platform/session/session';
import Box from '@mui/material/Box';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactElement, ReactNode } from 'react';
import { DataTable } from 'react-admin';
import { ActionButton } from '../../platform/actions/ActionButton.tsx';
import type { Row } from '../../platform/api/data-provider.ts';
import { useSendOnce } from '../../platform/api/use-send-once.ts';
import { Badge, type Tone } from '../../platform/display/Badge.tsx';
import { counted } from '../../platform/display/counted.ts';
import { Detail } from '../../platform/display/Detail.tsx';
import { When } from '../../platform/display/When.tsx';
import { Notice } from '../../platform/layout/States.tsx';
import { FilterTabs } from '../../platform/lists/FilterTabs.tsx';
import { ListPage } from '../../platform/lists/ListPage.tsx';
import { ACTIONS_LABEL, Table } from '../../platform/lists/Table.tsx';
import { useOverview } from '../reports/use-overview.ts';
import { MailNotice } from './MailNotice.tsx';

const Column = DataTable.Col<Row<MailRecord>>;

const STATUSES: Record<MailRecord['status'], { tone: Tone; children: string }> = {
  waiting: { tone: 'neutral', children: 'waiting' },
  failing: { tone: 'waiting', children: 'still trying' },
  failed: { tone: 'bad', children: 'failed' },
  sent: { tone: 'good', children: 'sent' },
  unsent: { tone: 'waiting', children: 'not sent' },
};

const TABS = [
  { value: undefined, label: 'All' },
  { value: true, label: 'Failures' },
];

function Status({ status }: MailRecord): ReactElement {
  return <Badge {...STATUSES[status]} />;
}

/** While there is still no mail server, the notice above the list says it for every row. */
function WhyUnsent(): ReactNode {
  const toFiles = useOverview().data?.mailFolder;
  return toFiles ? null : <Detail>Only written to a file: there was no mail server.</Detail>;
}

function mailCell(mail: MailRecord): ReactElement {
  return (
    <Box sx={{ py: 0.5 }}>
      <strong>{mail.subject}</strong>
      <Detail>{mail.to}</Detail>
      <Detail className="narrow">
        <When at={mail.createdAt} withTime /> <Status {...mail} />
      </Detail>
      {mail.status === 'unsent' && <WhyUnsent />}
      {mail.error && (
        <Typography variant="body2" color="error">
          {mail.error} ({counted(mail.attempts, 'attempt')})
        </Typography>
      )}
    </Box>
  );
}

function actionsCell({ _id, error, to }: MailRecord): ReactNode {
  if (!error) return null;
  return (
    <Stack direction={{ xs: 'column', sm: 'row' }} spacing={0.5}>
      <ActionButton
        size="small"
        run={() => api(`/mail/${_id}/retry`, { method: 'POST' })}
        done="Trying again"
      >
        Retry
      </ActionButton>
      <ActionButton
        size="small"
        variant="text"
        run={() => api(`/mail/${_id}`, { method: 'DELETE' })}
        done="Mail given up"
        confirm={{
          title: 'Give up this mail?',
          text: `It is deleted, and ${to} never gets it.`,
          yes: 'Give up',
        }}
      >
        Give up
      </ActionButton>
    </Stack>
  );
}

export function MailList(): ReactElement {
  const send = useSendOnce('mail');
  const toFiles = useOverview().data?.mailFolder;
  return (
    <ListPage
      live
      title="Mail"
      sort={{ field: 'createdAt', order: 'DESC' }}
      actions={
        <ActionButton
          run={() => send(['test'], (headers) => api('/mail/test', { method: 'POST', headers }))}
          done={
            toFiles
              ? 'Test mail queued for a file. It is not sent, because there is no mail server'
              : `Test mail queued for ${storedAccount()?.email}`
          }
        >
          Send a test
        </ActionButton>
      }
      above={
        <MailNotice>
          To send it, set <code>SMTP_URL</code> to your mail server in the shop's <code>.env</code> file, such
          as <code>smtps://user:password@mail.example.com</code>, and <code>MAIL_FROM</code> to the address
          that it sends from. Then start the shop again.
        </MailNotice>
      }
      filters={<FilterTabs source="problems" label="Show" tabs={TABS} />}
      empty={
        <Notice title="No mail yet" text="What the shop writes to you and your customers is listed here." />
      }
    >
      <Table>
        <Column label="Mail" render={mailCell} />
        <Column label="Status" className="wide" render={(mail) => <Status {...mail} />} />
        <Column
          source="createdAt"
          label="Queued"
          className="wide"
          sortByOrder="DESC"
          render={(mail) => <When at={mail.createdAt} withTime />}
        />
        <Column label={ACTIONS_LABEL} className="actions" render={actionsCell} />
      </Table>
    </ListPage>
  );
}
