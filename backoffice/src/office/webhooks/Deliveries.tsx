import type {
  WebhookDelivery,
  WebhookEndpoint,
} from '@motorcycle-parts/shared/office/webhooks/webhook-schemas';
import { counted } from '@motorcycle-parts/shared/platform/locale/locale';
import { Box, Button, Dialog, DialogActions, DialogContent, DialogTitle, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { DataTable } from 'react-admin';
import { ActionButton } from '../../platform/actions/ActionButton.tsx';
import { DialogButton, useCloseDialog } from '../../platform/actions/DialogButton.tsx';
import { Facts } from '../../platform/display/Facts.tsx';
import { When } from '../../platform/display/figures.tsx';
import { Badge, Detail } from '../../platform/display/Text.tsx';
import { failureTabs } from '../../platform/lists/filters.tsx';
import { TableList } from '../../platform/lists/ListPage.tsx';
import { ActionsColumn, DateColumn } from '../../platform/lists/Table.tsx';

const Column = DataTable.Col<WebhookDelivery>;

const STATUSES: Record<WebhookDelivery['status'], ReactElement> = {
  waiting: <Badge>waiting</Badge>,
  retrying: <Badge tone="waiting">still trying</Badge>,
  failed: <Badge tone="bad">failed</Badge>,
  delivered: <Badge tone="good">delivered</Badge>,
};

const code = {
  m: 0,
  p: 1.5,
  borderRadius: 1,
  bgcolor: 'background.default',
  fontSize: '0.8125rem',
  whiteSpace: 'pre-wrap',
};

function answerOf({ answerStatus, answer }: WebhookDelivery): string {
  return [answerStatus, answer].filter(Boolean).join(' · ');
}

function subjectOf({ body }: WebhookDelivery): string {
  const { number, sku, name = '' } = body ? JSON.parse(body).data : {};
  return number ? `Order #${number}` : sku || name;
}

function DeliveryDialog({ delivery }: { delivery: WebhookDelivery }): ReactElement {
  const { type, status, webhookId, attempts, attemptedAt, nextAttemptAt, body } = delivery;
  const close = useCloseDialog();
  const facts = {
    Status: STATUSES[status],
    Attempts: attempts,
    'Last try': attemptedAt && <When at={attemptedAt} withTime />,
    'Next try': status === 'retrying' && nextAttemptAt && <When at={nextAttemptAt} withTime />,
    'webhook-id': webhookId,
  };
  const texts = {
    Answer: answerOf(delivery) || 'None yet.',
    Body: body ? JSON.stringify(JSON.parse(body), null, 2) : 'It is written when it is sent.',
  };
  return (
    <Dialog open maxWidth="sm" onClose={close}>
      <DialogTitle>{type}</DialogTitle>
      <DialogContent dividers tabIndex={0} sx={{ overflowWrap: 'anywhere' }}>
        <Facts facts={facts} />
        {Object.entries(texts).map(([title, text]) => (
          <div key={title}>
            <Typography component="h3" variant="body2" sx={{ mt: 2, mb: 0.5, fontWeight: 600 }}>
              {title}
            </Typography>
            <Box component="pre" sx={code}>
              {text}
            </Box>
          </div>
        ))}
      </DialogContent>
      <DialogActions>
        <Button onClick={close}>Close</Button>
      </DialogActions>
    </Dialog>
  );
}

function Outcome({ delivery }: { delivery: WebhookDelivery }): ReactElement {
  const { status, attempts, nextAttemptAt } = delivery;
  return (
    <Box sx={{ py: 0.5, maxWidth: '48ch' }}>
      {STATUSES[status]}
      <Detail lines={2}>
        {[attempts > 1 && counted(attempts, 'attempt'), answerOf(delivery)].filter(Boolean).join(' · ')}
      </Detail>
      {status === 'retrying' && nextAttemptAt && (
        <Detail>
          Next try <When at={nextAttemptAt} withTime />
        </Detail>
      )}
    </Box>
  );
}

function EventCell({ delivery }: { delivery: WebhookDelivery }): ReactElement {
  return (
    <>
      <strong>{delivery.type}</strong>
      <Detail lines={1}>{subjectOf(delivery)}</Detail>
      <Detail className="narrow">
        <When at={delivery.createdAt} withTime />
      </Detail>
      <div className="phone">
        <Outcome delivery={delivery} />
      </div>
    </>
  );
}

export function Deliveries({ endpoint }: { endpoint: WebhookEndpoint }): ReactElement {
  const actions = (delivery: WebhookDelivery): ReactElement => (
    <>
      {endpoint.enabled && delivery.status !== 'waiting' && (
        <ActionButton
          label="Resend"
          size="small"
          variant="text"
          create={`webhook-deliveries/${delivery._id}/resend`}
          done="Sending it again"
        />
      )}
      <DialogButton label="Details" size="small" opens={<DeliveryDialog delivery={delivery} />} />
    </>
  );
  return (
    <TableList
      resource={`webhook-endpoints/${endpoint._id}/deliveries`}
      queryOptions={{
        refetchInterval: ({ state }) =>
          state.data?.data.some(({ status }) => status === 'waiting') ? 500 : 3000,
      }}
      tabs={failureTabs}
      empty={{
        title: 'Nothing sent yet',
        text: 'Send a test to see whether the program answers. What was delivered is listed here for a week.',
      }}
    >
      <Column label="Event" render={(delivery) => <EventCell delivery={delivery} />} />
      <Column label="Status" className="roomy" render={(delivery) => <Outcome delivery={delivery} />} />
      <DateColumn source="createdAt" label="Happened" withTime />
      <ActionsColumn<WebhookDelivery> render={actions} />
    </TableList>
  );
}
