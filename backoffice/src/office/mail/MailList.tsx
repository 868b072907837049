import { counted } from '@motorcycle-parts/shared/platform/locale/locale';
import type { MailRecord } from '@motorcycle-parts/shared/platform/mail/mail-schemas';
import { Box, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { DataTable, useGetIdentity } from 'react-admin';
import type { ShopResource } from '../../people/roles/resource.tsx';
import { ActionButton } from '../../platform/actions/ActionButton.tsx';
import { When } from '../../platform/display/figures.tsx';
import { Badge, Detail } from '../../platform/display/Text.tsx';
import { failureTabs } from '../../platform/lists/filters.tsx';
import { ListPage } from '../../platform/lists/ListPage.tsx';
import { ActionsColumn, DateColumn } from '../../platform/lists/Table.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { MailNotice } from './MailNotice.tsx';

const Column = DataTable.Col<MailRecord>;

const STATUSES: Record<MailRecord['status'], ReactElement> = {
  waiting: <Badge>waiting</Badge>,
  failing: <Badge tone="waiting">still trying</Badge>,
  failed: <Badge tone="bad">failed</Badge>,
  sent: <Badge tone="good">sent</Badge>,
  unsent: <Badge tone="waiting">not sent</Badge>,
};

const howToSend = (
  <MailNotice sx={{ mb: 2 }}>
    To send it, set <code>SMTP_URL</code> to your mail server in the shop's <code>.env</code> file, such as{' '}
    <code>smtps://user:password@mail.example.com</code>, and <code>MAIL_FROM</code> to the address that it
    sends from. Then start the shop again.
  </MailNotice>
);

function MailCell({ mail }: { mail: MailRecord }): ReactElement {
  // While there is still no mail server, the notice above the list explains every unsent row.
  const { sendsMail } = useShop();
  return (
    <Box sx={{ py: 0.5 }}>
      <strong>{mail.subject}</strong>
      <Detail>{mail.to}</Detail>
      <Detail className="narrow">
        <When at={mail.createdAt} withTime /> {STATUSES[mail.status]}
      </Detail>
      {mail.status === 'unsent' && sendsMail && (
        <Detail>Only written to a file: there was no mail server.</Detail>
      )}
      {mail.error && (
        <Typography variant="body2" color="error">
          {mail.error} ({counted(mail.attempts, 'attempt')})
        </Typography>
      )}
    </Box>
  );
}

function failureActions({ _id, to }: MailRecord): ReactElement {
  const question = {
    title: 'Give up this mail?',
    content: `It is deleted, and ${to} never gets it.`,
    confirm: 'Give up',
  };
  return (
    <>
      <ActionButton label="Retry" size="small" create={`mail/${_id}/retry`} done="Trying again" />
      <ActionButton
        label="Give up"
        size="small"
        variant="text"
        remove={`mail/${_id}`}
        done="Mail given up"
        ask={question}
      />
    </>
  );
}

function TestButton(): ReactElement {
  const { identity } = useGetIdentity();
  const done = useShop().sendsMail
    ? `Test mail queued for ${identity?.email}`
    : 'Test mail queued for a file. It is not sent, because there is no mail server';
  return <ActionButton label="Send a test" create="mail/test" once={() => ['mail', 'test']} done={done} />;
}

function MailList(): ReactElement {
  return (
    <ListPage
      title="Mail"
      queryOptions={{ refetchInterval: 3000 }}
      actions={<TestButton />}
      above={howToSend}
      tabs={failureTabs}
      empty={{ title: 'No mail yet', text: 'What the shop writes to you and your customers is listed here.' }}
    >
      <Column label="Mail" render={(mail) => <MailCell mail={mail} />} />
      <Column label="Status" className="wide" render={({ status }) => STATUSES[status]} />
      <DateColumn source="createdAt" label="Queued" withTime />
      <ActionsColumn<MailRecord> render={(mail) => mail.error && failureActions(mail)} />
    </ListPage>
  );
}

export const mailResource: ShopResource = {
  name: 'mail',
  label: 'Mail',
  list: MailList,
  access: { list: 'mail.manage' },
};
