import { storedAccount } from '@motorcycle-parts/shared/platform/session/session';
import Link from '@mui/material/Link';
import Stack from '@mui/material/Stack';
import type { ReactElement } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { LowStockSection } from '../../catalogue/stock/LowStockSection.tsx';
import { Page } from '../../platform/layout/Page.tsx';
import { Columns } from '../../platform/layout/Section.tsx';
import { OutOfDate, Pending } from '../../platform/layout/States.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { NewOrderButton } from '../../selling/orders/NewOrderButton.tsx';
import { MailNotice } from '../mail/MailNotice.tsx';
import { SalesSection } from '../reports/SalesSection.tsx';
import { useOverview } from '../reports/use-overview.ts';
import { TaxProblems } from '../settings/TaxProblems.tsx';
import { CardNotice } from './CardNotice.tsx';
import { Checklist } from './Checklist.tsx';
import { QuantityOffer } from './QuantityOffer.tsx';
import { ToDo } from './ToDo.tsx';

export function Home(): ReactElement {
  const shopQuery = useShop();
  const overviewQuery = useOverview();
  const shop = shopQuery.data;
  const overview = overviewQuery.data;
  return (
    <Page title="Your shop" summary={`Welcome, ${storedAccount()?.name}.`} actions={<NewOrderButton />}>
      {overview && <OutOfDate query={overviewQuery} />}
      {shop && overview ? (
        <Stack spacing={2}>
          <ToDo overview={overview} />
          <CardNotice overview={overview} />
          <TaxProblems shop={shop} />
          <MailNotice>
            <Link component={RouterLink} to="/mail" color="inherit" underline="always">
              Set up mail
            </Link>
          </MailNotice>
          {!shop.chosen.includes('quantityLimits') && <QuantityOffer current={shop.quantityLimits} />}
          {!shop.trading && <Checklist shop={shop} overview={overview} />}
          <Columns side={<LowStockSection threshold={shop.lowStock} />}>
            <SalesSection />
          </Columns>
        </Stack>
      ) : (
        <Pending query={shop ? overviewQuery : shopQuery} />
      )}
    </Page>
  );
}
