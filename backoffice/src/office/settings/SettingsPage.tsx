import type { ReactElement } from 'react';
import { Navigate } from 'react-router-dom';
import { ChangeList } from '../../people/changes/ChangeList.tsx';
import type { ShopResource } from '../../people/roles/resource.tsx';
import { TabbedPage } from '../../platform/layout/TabbedPage.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { ConnectionsTab } from './ConnectionsTab.tsx';
import { DeliveryTab } from './DeliveryTab.tsx';
import { ExtrasTab } from './ExtrasTab.tsx';
import { OrdersTab } from './OrdersTab.tsx';
import { PaymentTab } from './PaymentTab.tsx';
import { SamplesTab } from './SamplesTab.tsx';
import { SellerTab } from './SellerTab.tsx';
import { TaxTab } from './TaxTab.tsx';
import { TeamTab } from './TeamTab.tsx';

const TABS = [
  { path: 'seller', label: 'Seller', Tab: SellerTab },
  { path: 'payment', label: 'Payment', Tab: PaymentTab },
  { path: 'tax', label: 'Tax', Tab: TaxTab },
  { path: 'delivery', label: 'Delivery', Tab: DeliveryTab },
  { path: 'orders', label: 'Orders', Tab: OrdersTab },
  { path: 'extras', label: 'Extras', Tab: ExtrasTab },
  { path: 'team', label: 'Team', Tab: TeamTab },
  { path: 'connections', label: 'Connections', Tab: ConnectionsTab },
  { path: 'changes', label: 'Changes', Tab: ChangeList },
];

function SettingsPage(): ReactElement {
  const samples = { path: 'samples', label: 'Samples', Tab: SamplesTab, unlisted: !useShop().hasSamples };
  return <TabbedPage title="Settings" tabs={[...TABS, samples]} maxWidth={820} />;
}

export const settingsResource: ShopResource = {
  name: 'settings',
  label: 'Settings',
  list: SettingsPage,
  // Bookmarks may still have these two addresses.
  routes: {
    home: () => <Navigate replace to="/website/home" />,
    texts: () => <Navigate replace to="/pages" />,
  },
  access: { list: 'settings.change' },
};
