import type { Overview } from '@motorcycle-parts/shared/office/reports/report-schemas';
import { Alert, Stack } from '@mui/material';
import type { ReactElement } from 'react';
import { Link, useGetIdentity } from 'react-admin';
import { LowStockSection } from '../../catalogue/low-stock/LowStockList.tsx';
import { Can } from '../../people/roles/Can.tsx';
import { ActionButton } from '../../platform/actions/ActionButton.tsx';
import { CreateButton } from '../../platform/actions/RecordButtons.tsx';
import { InputRow } from '../../platform/forms/inputs.tsx';
import { Page } from '../../platform/layout/Page.tsx';
import { Columns, Panel, Section } from '../../platform/layout/Section.tsx';
import { OutOfDate, Pending } from '../../platform/layout/States.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { RenderProblem } from '../../site/rendering/RenderProblem.tsx';
import { MailNotice } from '../mail/MailNotice.tsx';
import { SalesSection } from '../reports/SalesSection.tsx';
import { useOverview } from '../reports/use-overview.ts';
import { QUANTITY_CHOICES } from '../settings/OrdersTab.tsx';
import { TaxProblems } from '../settings/TaxProblems.tsx';
import { Checklist } from './Checklist.tsx';
import { ToDo } from './ToDo.tsx';

function QuantityOffer(): ReactElement {
  const current = useShop().quantityLimits;
  return (
    <Section
      title="Can customers buy your last unit?"
      hint="A new shop keeps one of each part back, so a part with one left shows as sold out. Choose how yours should work. You can change it later in Settings."
    >
      <InputRow min={260}>
        {QUANTITY_CHOICES.map(({ id, name, text }) => (
          <Panel key={id}>
            {text}

            <ActionButton
              label={name}
              update="settings"
              data={{ quantityLimits: id }}
              done="Settings saved"
              sx={{ mt: 'auto' }}
              variant={id !== current ? 'contained' : 'outlined'}
            />
          </Panel>
        ))}
      </InputRow>
    </Section>
  );
}

function Work({ overview }: { overview: Overview }): ReactElement {
  const { chosen, trading } = useShop();
  return (
    <Stack spacing={2}>
      <ToDo overview={overview} />
      {overview.cardProblem && (
        <Can permission="orders.refund">
          <Alert severity="error">
            <strong>Card payments need your attention.</strong> {overview.cardProblem}
          </Alert>
        </Can>
      )}
      <Can permission="mail.manage">
        <MailNotice>
          <Link to="/mail" color="inherit" underline="always">
            Set up mail
          </Link>
        </MailNotice>
      </Can>
      <Can permission="settings.change">
        {overview.backupFailed && (
          <Alert severity="error">
            <strong>The daily backup has failed.</strong> The shop tries again every quarter of an hour. The
            server's log has the cause, which is often a full disk.
          </Alert>
        )}
        <RenderProblem />
        <TaxProblems />
        {!chosen.includes('quantityLimits') && <QuantityOffer />}
        {!trading && <Checklist overview={overview} />}
      </Can>
      <Can permission="reports.read" otherwise={<LowStockSection />}>
        <Columns side={<LowStockSection />}>
          <SalesSection />
        </Columns>
      </Can>
    </Stack>
  );
}

export function Home(): ReactElement {
  const { identity } = useGetIdentity();
  const query = useOverview();
  return (
    <Page
      title="Home"
      summary={identity && `Welcome, ${identity.fullName}.`}
      actions={<CreateButton resource="orders" label="New order" />}
    >
      {query.data && <OutOfDate query={query} />}
      {query.data ? <Work overview={query.data} /> : <Pending query={query} />}
    </Page>
  );
}
