import { storedAccount } from '@motorcycle-parts/shared/users/session';
import Stack from '@mui/material/Stack';
import type { ReactElement } from 'react';
import { Page } from '../layout/Page.tsx';
import { Pending } from '../layout/States.tsx';
import { SamplesSection } from '../settings/SamplesSection.tsx';
import { useShop } from '../settings/use-shop.ts';
import { QuantityOffer } from './QuantityOffer.tsx';
import { Shortcuts } from './Shortcuts.tsx';

export function Home(): ReactElement {
  const query = useShop();
  const shop = query.data;
  return (
    <Page title="Your shop" summary={`Welcome, ${storedAccount()?.name}.`}>
      {shop ? (
        <Stack spacing={2}>
          {!shop.chosen.includes('quantityLimits') && <QuantityOffer current={shop.quantityLimits} />}
          {shop.hasSamples && <SamplesSection />}
          <Shortcuts />
        </Stack>
      ) : (
        <Pending query={query} />
      )}
    </Page>
  );
}
