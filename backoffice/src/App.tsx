import CssBaseline from '@mui/material/CssBaseline';
import { QueryClient } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { AdminContext, CoreAdminUI, CustomRoutes, defaultI18nProvider, Resource } from 'react-admin';
import { Route, Routes } from 'react-router-dom';
import { dataProvider } from './api/data-provider.ts';
import { PackingSlip } from './delivery/PackingSlip.tsx';
import { Home } from './home/Home.tsx';
import { ImportPage } from './imports/ImportPage.tsx';
import { Crashed, NotFound } from './layout/ErrorPages.tsx';
import { Layout } from './layout/Layout.tsx';
import { Loading } from './layout/States.tsx';
import { Toasts } from './layout/Toasts.tsx';
import { MailList } from './mail/MailList.tsx';
import { CounterOrderPage } from './orders/counter/CounterOrderPage.tsx';
import { OrderList } from './orders/OrderList.tsx';
import { OrderShow } from './orders/OrderShow.tsx';
import { PartCreate } from './parts/PartCreate.tsx';
import { PartEdit } from './parts/PartEdit.tsx';
import { PartList } from './parts/PartList.tsx';
import { ExportsPage } from './reports/ExportsPage.tsx';
import { ReviewList } from './reviews/ReviewList.tsx';
import { SearchList } from './search/SearchList.tsx';
import { SettingsPage } from './settings/SettingsPage.tsx';
import { LowStockList } from './stock/LowStockList.tsx';
import { theme } from './theme/theme.ts';
import { AdminGate } from './users/AdminGate.tsx';
import { OwnerSetup } from './users/OwnerSetup.tsx';
import { UserList } from './users/UserList.tsx';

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
