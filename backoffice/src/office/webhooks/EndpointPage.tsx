import type { WebhookEndpoint } from '@motorcycle-parts/shared/office/webhooks/webhook-schemas';
import type { Modified } from '@motorcycle-parts/shared/platform/api/answer-schemas';
import { counted } from '@motorcycle-parts/shared/platform/locale/locale';
import { Alert, Stack } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import type { ShopResource } from '../../people/roles/resource.tsx';
import { ActionButton } from '../../platform/actions/ActionButton.tsx';
import { DialogButton } from '../../platform/actions/DialogButton.tsx';
import { DeleteButton } from '../../platform/actions/RecordButtons.tsx';
import { When } from '../../platform/display/figures.tsx';
import { Detail } from '../../platform/display/Text.tsx';
import { Page } from '../../platform/layout/Page.tsx';
import { ShowRecord } from '../../platform/records/RecordPage.tsx';
import { useCount } from '../../platform/records/use-count.ts';
import { Deliveries } from './Deliveries.tsx';
import { ChangeEndpointDialog } from './EndpointDialog.tsx';
import { ENDPOINT_BADGES } from './Endpoints.tsx';
import { NewSecretButton } from './NewSecretButton.tsx';

const parent = { to: '/settings/connections', label: 'Connections' };
const POLL_MILLISECONDS = 2000;

interface Props {
  endpoint: WebhookEndpoint;
  path: string;
}

function Failures({ endpoint: { failingSince }, path }: Props): ReactNode {
  const total = useCount(
    `${path}/deliveries`,
    { problems: true },
    { refetchInterval: POLL_MILLISECONDS, gcTime: 0 },
  );
  if (!total) return null;
  const resend = (
    <ActionButton<Modified>
      label="Resend all"
      size="small"
      create={`${path}/resend`}
      done={({ modifiedCount }) => `Sending ${counted(modifiedCount, 'message')} again`}
      sx={{ whiteSpace: 'nowrap' }}
    />
  );
  return (
    <Alert severity={failingSince ? 'error' : 'warning'} action={resend}>
      {counted(total, 'message')} did not arrive.
      {failingSince && (
        <>
          {' '}
          The endpoint has been failing since <When at={failingSince} withTime />. The shop tries each event
          for three days.
        </>
      )}
    </Alert>
  );
}

function Actions({ endpoint, path }: Props): ReactElement {
  const switchOff = {
    title: 'Switch the endpoint off?',
    content: 'The program is never told what happens while it is off.',
    confirm: 'Switch off',
  };
  return (
    <>
      {endpoint.enabled ? (
        <>
          <ActionButton
            label="Send a test"
            variant="contained"
            create={`${path}/test`}
            done="Sending a test"
          />
          <ActionButton
            label="Switch off"
            update={path}
            data={{ enabled: false }}
            ask={switchOff}
            done="Switched off"
          />
        </>
      ) : (
        <ActionButton
          label="Switch on"
          variant="contained"
          update={path}
          data={{ enabled: true }}
          done="Switched on"
        />
      )}
      <DialogButton label="Change" opens={<ChangeEndpointDialog endpoint={endpoint} />} />
      <NewSecretButton path={path} />
      <DeleteButton
        id={endpoint._id}
        what="this endpoint"
        consequence="The program is told nothing more, not even what is still waiting."
      />
    </>
  );
}

function EndpointView({ endpoint }: Pick<Props, 'endpoint'>): ReactElement {
  const path = `webhook-endpoints/${endpoint._id}`;
  const { url, events, status, enabled, oldSecretUntil } = endpoint;
  return (
    <Page
      title={new URL(url).host}
      parent={parent}
      summary={ENDPOINT_BADGES[status]}
      actions={<Actions endpoint={endpoint} path={path} />}
    >
      <Stack sx={{ gap: 1.5, mb: 2, overflowWrap: 'anywhere' }}>
        <div>
          {url}
          <Detail>{events.join(', ')}</Detail>
          {oldSecretUntil && (
            <Detail>
              The old secret works until <When at={oldSecretUntil} withTime />.
            </Detail>
          )}
        </div>
        {status === 'gone' && (
          <Alert severity="error">
            The program answered that this address is gone (410), so the shop has switched it off.
          </Alert>
        )}
        {enabled && <Failures endpoint={endpoint} path={path} />}
      </Stack>
      <Deliveries endpoint={endpoint} />
    </Page>
  );
}

function EndpointPage(): ReactElement {
  return (
    <ShowRecord<WebhookEndpoint> waiting={{ title: 'Endpoint', parent }} refetchInterval={POLL_MILLISECONDS}>
      {(endpoint) => <EndpointView endpoint={endpoint} />}
    </ShowRecord>
  );
}

export const endpointResource: ShopResource = {
  name: 'webhook-endpoints',
  list: () => <Navigate replace to={parent.to} />,
  routes: { ':id': EndpointPage },
  access: { list: 'connections.manage' },
};
