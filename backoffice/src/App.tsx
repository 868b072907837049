import CssBaseline from '@mui/material/CssBaseline';
import { QueryClient } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { AdminContext, CoreAdminUI, CustomRoutes, defaultI18nProvider, Resource } from 'react-admin';
import { Route, Routes } from 'react-router-dom';
import { PartCreate } from './catalogue/parts/PartCreate.tsx';
import { PartEdit } from './catalogue/parts/PartEdit.tsx';
import { PartList } from './catalogue/parts/PartList.tsx';
import { SearchList } from './catalogue/search/SearchList.tsx';
import { LowStockList } from './catalogue/stock/LowStockList.tsx';
import { Home } from './office/home/Home.tsx';
import { ImportPage } from './office/imports/ImportPage.tsx';
import { MailList } from './office/mail/MailList.tsx';
import { ExportsPage } from './office/reports/ExportsPage.tsx';
import { SettingsPage } from './office/settings/SettingsPage.tsx';
import { AdminGate } from './people/users/AdminGate.tsx';
import { OwnerSetup } from './people/users/OwnerSetup.tsx';
import { UserList } from './people/users/UserList.tsx';
import { dataProvider } from './platform/api/data-provider.ts';
import { Crashed, NotFound } from './platform/layout/ErrorPages.tsx';
import { Layout } from './platform/layout/Layout.tsx';
import { Loading } from './platform/layout/States.tsx';
import { Toasts } from './platform/layout/Toasts.tsx';
import { theme } from './platform/theme/theme.ts';
import { PackingSlip } from './selling/delivery/PackingSlip.tsx';
import { CounterOrderPage } from './selling/orders/counter/CounterOrderPage.tsx';
import { OrderList } from './selling/orders/OrderList.tsx';
import { OrderShow } from './selling/orders/OrderShow.tsx';
import { ReviewList } from './selling/reviews/ReviewList.tsx';

// By default a change made offline would wait, and be sent later without anyone watching.
const failAtOnce = { retry: false, networkMode: 'always' } as const;

function Screens(): ReactElement {
  return (
    <CoreAdminUI
      disableTelemetry
      loginPage={false}
      authCallbackPage={false}
      layout={Layout}
      dashboard={Home}
      loading={Loading}
      catchAll={NotFound}
      error={Crashed}
    >
      <Resource name="orders" list={OrderList} create={CounterOrderPage}>
        <Route path=":id" element={<OrderShow />} />
        <Route path=":id/packing-slip" element={<PackingSlip />} />
      </Resource>
      <Resource name="parts" list={PartList} create={PartCreate} edit={PartEdit} />
      <Resource name="users" list={UserList} />
      <Resource name="reviews" list={ReviewList} />
      <Resource name="mail" list={MailList} />
      <Resource name="low-stock" list={LowStockList} />
      <Resource name="searches" list={SearchList} />
      <CustomRoutes>
        <Route path="/import" element={<ImportPage />} />
        <Route path="/exports" element={<ExportsPage />} />
        <Route path="/settings/:tab?" element={<SettingsPage />} />
      </CustomRoutes>
    </CoreAdminUI>
  );
}

export function App(): ReactElement {
  const [queryClient] = useState(
    () => new QueryClient({ defaultOptions: { queries: failAtOnce, mutations: failAtOnce } }),
  );
  return (
    <AdminContext
      dataProvider={dataProvider}
      i18nProvider={defaultI18nProvider}
      queryClient={queryClient}
      theme={theme}
    >
      <CssBaseline />
      <Routes>
        <Route path="/setup" element={<OwnerSetup />} />
        <Route
          path="*"
          element={
            <AdminGate>
              <Screens />
            </AdminGate>
          }
        />
      </Routes>
      <Toasts />
    </AdminContext>
  );
}
