import type { Overview } from '@motorcycle-parts/shared/office/reports/report-schemas';
import { Alert, Stack } from '@mui/material';
import type { ReactElement } from 'react';
import { Link, useGetIdentity } from 'react-admin';
import { LowStockSection } from '../../catalogue/low-stock/LowStockList.tsx';
import { Can } from '../../people/roles/Can.tsx';
import { Page } from '../../platform/layout/Page.tsx';
import { Columns } from '../../platform/layout/Section.tsx';
import { OutOfDate, Pending } from '../../platform/layout/States.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { NewOrderButton } from '../../selling/orders/NewOrderButton.tsx';
import { MailNotice } from '../mail/MailNotice.tsx';
import { useOverview } from '../reports/report-provider.ts';
import { SalesSection } from '../reports/SalesSection.tsx';
import { TaxProblems } from '../settings/TaxProblems.tsx';
import { Checklist } from './Checklist.tsx';
import { QuantityOffer } from './QuantityOffer.tsx';
import { ToDo } from './ToDo.tsx';

function Work({ overview }: { overview: Overview }): ReactElement {
  const { chosen, trading } = useShop();
  return (
    <Stack spacing={2}>
      <ToDo overview={overview} />
      {overview.cardProblem && (
        <Can permission="orders.refund">
          <Alert severity="error" sx={{ overflowWrap: 'anywhere' }}>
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
      title="Your shop"
      summary={identity && `Welcome, ${identity.fullName}.`}
      actions={<NewOrderButton />}
    >
      {query.data && <OutOfDate query={query} />}
      {query.data ? <Work overview={query.data} /> : <Pending query={query} />}
    </Page>
  );
}
