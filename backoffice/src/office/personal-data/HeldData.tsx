import { dataFilePath } from '@motorcycle-parts/shared/people/personal-data/data-file';
import type {
  ErasurePreview,
  Obstacle,
} from '@motorcycle-parts/shared/people/personal-data/personal-data-schemas';
import { formatCount, formatDate } from '@motorcycle-parts/shared/platform/locale/locale';
import { Alert, AlertTitle, Box, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-admin';
import { personalDataAddress } from '../../people/users/PersonalDataLink.tsx';
import { ActionButton, DownloadButton } from '../../platform/actions/ActionButton.tsx';
import { Facts } from '../../platform/display/Facts.tsx';
import { Panel, Section, Wrap } from '../../platform/layout/Section.tsx';
import { Pending } from '../../platform/layout/States.tsx';
import { useOnly } from '../../platform/records/use-only.ts';
import { DueBadge } from './ErasureRequests.tsx';

const FATES = {
  deleted: 'Will be deleted',
  blanked: 'Will stay without personal details',
  kept: 'Will stay unchanged, by law',
};

const columns = { display: 'grid', gap: 2, gridTemplateColumns: 'repeat(auto-fit, minmax(220px, 1fr))' };

function Fates({ held }: Pick<ErasurePreview, 'held'>): ReactElement {
  return (
    <Box sx={columns}>
      {Object.entries(FATES).map(([fate, heading]) => {
        const counts = held
          .filter((each) => each.fate === fate)
          .map(({ label, count }) => [label, formatCount(count)]);
        return (
          counts.length > 0 && (
            <Panel key={fate}>
              <Typography component="h3" variant="body2" sx={{ fontWeight: 600 }}>
                {heading}
              </Typography>
              <Facts facts={Object.fromEntries(counts)} />
            </Panel>
          )
        );
      })}
    </Box>
  );
}

function obstacleItem({ message, orderId, returnId }: Obstacle): ReactElement {
  const to = returnId ? `/returns/${returnId}` : orderId && `/orders/${orderId}`;
  return (
    <li key={message}>
      {to ? (
        <Link to={to} color="inherit" underline="always">
          {message}
        </Link>
      ) : (
        message
      )}
    </li>
  );
}

function Obstacles({ obstacles }: Pick<ErasurePreview, 'obstacles'>): ReactNode {
  if (obstacles.length === 0) return null;
  return (
    <Alert severity="warning">
      <AlertTitle>Settle this before erasing</AlertTitle>
      <Box component="ul" sx={{ m: 0, pl: 2.5 }}>
        {obstacles.map(obstacleItem)}
      </Box>
    </Alert>
  );
}

function Owner({ account, request }: ErasurePreview): ReactElement {
  if (!account) return <Typography>No account has this address.</Typography>;
  return (
    <>
      <Typography sx={{ overflowWrap: 'anywhere' }}>
        The account of <Link to={`/customers/${account._id}`}>{account.name}</Link>
        {request ? `, who asked on ${formatDate(request.askedAt)} to be erased. ` : '.'}
        {request && <DueBadge dueOn={request.dueOn} />}
      </Typography>
      {!account.emailVerified && (
        <Alert severity="info">
          The account has not confirmed this address, so it may be somebody else's. Orders and messages that
          were left under the address without logging in are included. Write to the address before you erase,
          and send the download nowhere else.
        </Alert>
      )}
    </>
  );
}

export function HeldData({ email }: { email: string }): ReactElement {
  const erasure = `users/erase/${encodeURIComponent(email)}`;
  // Looking reads all the shop's mail, and what was found for one address must never stand under another.
  const options = { placeholderData: undefined, refetchOnWindowFocus: false, gcTime: 0 };
  const query = useOnly<ErasurePreview>(erasure, undefined, options);
  const { data } = query;
  if (!data) return <Pending query={query} />;
  if (data.held.length === 0)
    return <Section title={email} hint="The shop holds nothing under this address." />;

  const question = {
    title: `Erase ${email}?`,
    content:
      'This cannot be undone. Invoices, credit notes and all sums stay. The shop sends no mail about it, so tell the customer yourself.',
    confirm: 'Erase for good',
  };
  return (
    <Section title={email}>
      <Owner {...data} />
      <Fates held={data.held} />
      <Obstacles obstacles={data.obstacles} />
      <Wrap>
        <DownloadButton label="Download the data" path={dataFilePath(email)} />
        <ActionButton
          label="Erase"
          color="error"
          variant="contained"
          disabled={data.obstacles.length > 0}
          create={erasure}
          ask={question}
          done="Customer erased"
          next={() => personalDataAddress()}
        />
        {data.request && (
          <ActionButton
            label="Drop the request"
            variant="text"
            remove={erasure}
            ask={{
              title: 'Drop the request?',
              content: 'Nothing is erased. Tell the customer why.',
              confirm: 'Drop it',
            }}
            done="Request dropped"
          />
        )}
      </Wrap>
    </Section>
  );
}
