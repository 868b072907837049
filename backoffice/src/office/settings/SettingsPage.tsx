import SettingsIcon from '@mui/icons-material/Tune';
import { Box, ButtonBase, Stack } from '@mui/material';
import type { ReactElement } from 'react';
import { Navigate, NavLink, useParams } from 'react-router-dom';
import type { ShopResource } from '../../people/roles/resource.tsx';
import { Page } from '../../platform/layout/Page.tsx';
import { tabRowStyle, tabStyle } from '../../platform/layout/Tabs.tsx';
import { TextsTab } from '../../site/texts/TextsTab.tsx';
import { DeliveryTab } from './DeliveryTab.tsx';
import { HomeTab } from './HomeTab.tsx';
import { OrdersTab } from './OrdersTab.tsx';
import { PaymentTab } from './PaymentTab.tsx';
import { SellerTab } from './SellerTab.tsx';
import { TaxTab } from './TaxTab.tsx';

const TABS = [
  { path: 'seller', label: 'Seller', Tab: SellerTab },
  { path: 'payment', label: 'Payment', Tab: PaymentTab },
  { path: 'tax', label: 'Tax', Tab: TaxTab },
  { path: 'delivery', label: 'Delivery', Tab: DeliveryTab },
  { path: 'orders', label: 'Orders', Tab: OrdersTab },
  { path: 'home', label: 'Home page', Tab: HomeTab },
  { path: 'texts', label: 'Contact and policies', Tab: TextsTab },
];

function SettingsPage(): ReactElement {
  const tab = useParams()['*']?.replace(/\/$/, '');
  const Tab = TABS.find(({ path }) => path === tab)?.Tab;
  if (!Tab) return <Navigate replace to="/settings/seller" />;

  return (
    <Page title="Settings">
      <Box component="nav" aria-label="Settings" sx={{ ...tabRowStyle, mb: 2 }}>
        {TABS.map(({ path, label }) => (
          <ButtonBase key={path} component={NavLink} to={`/settings/${path}`} sx={tabStyle}>
            {label}
          </ButtonBase>
        ))}
      </Box>
      <Stack sx={{ maxWidth: 820, gap: 2 }}>
        <Tab />
      </Stack>
    </Page>
  );
}

export const settingsResource: ShopResource = {
  name: 'settings',
  label: 'Settings',
  icon: SettingsIcon,
  list: SettingsPage,
  access: { list: 'settings.change' },
};
