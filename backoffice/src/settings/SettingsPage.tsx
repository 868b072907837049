import type { Settings, ShopInfo } from '@motorcycle-parts/shared/settings/settings-schemas';
import Stack from '@mui/material/Stack';
import type { ReactElement } from 'react';
import { useDone } from '../actions/use-done.ts';
import { changedFields } from '../api/changed-fields.ts';
import { SaveBar } from '../forms/SaveBar.tsx';
import { SaveForm } from '../forms/SaveForm.tsx';
import { Page } from '../layout/Page.tsx';
import { Pending } from '../layout/States.tsx';
import { FiguresSection } from './FiguresSection.tsx';
import { OrdersSection } from './OrdersSection.tsx';
import { PaymentSection } from './PaymentSection.tsx';
import { SamplesSection } from './SamplesSection.tsx';
import { SocialSection } from './SocialSection.tsx';
import { saveSettings, useShop } from './use-shop.ts';

type Values = Omit<Settings, 'unpaidOrderDays'> & { unpaidOrderDays: string };

function SettingsForm({ shop }: { shop: ShopInfo }): ReactElement {
  const done = useDone();
  const { chosen, currencyLocked, hasSamples, ...settings } = shop;

  async function save(values: Values): Promise<void> {
    await saveSettings(
      changedFields({ ...values, unpaidOrderDays: Number(values.unpaidOrderDays) }, settings),
    );
    await done('Settings saved');
  }

  return (
    <SaveForm values={{ ...settings, unpaidOrderDays: String(settings.unpaidOrderDays) }} save={save}>
      <Stack spacing={2}>
        <PaymentSection currencyLocked={currencyLocked} />
        <OrdersSection />
        <FiguresSection figures={settings.figures} />
        <SocialSection />
      </Stack>
      <SaveBar label="Save settings" />
    </SaveForm>
  );
}

export function SettingsPage(): ReactElement {
  const shop = useShop();
  return (
    <Page title="Settings">
      {shop.data ? (
        <Stack spacing={2} sx={{ maxWidth: 820 }}>
          <SettingsForm shop={shop.data} />
          {shop.data.hasSamples && <SamplesSection />}
        </Stack>
      ) : (
        <Pending query={shop} />
      )}
    </Page>
  );
}
