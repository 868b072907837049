import { factorAddress } from '@motorcycle-parts/shared/people/second-factor/factor-page';
import { QueryClient } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useState } from 'react';
import { Admin, CustomRoutes } from 'react-admin';
import { Route } from 'react-router-dom';
import { Home } from './office/home/Home.tsx';
import { SearchBox } from './office/search-box/SearchBox.tsx';
import { resourceElement } from './people/roles/resource.tsx';
import { createAuthProvider } from './people/sessions/auth-provider.ts';
import { TeamGate } from './people/sessions/TeamGate.tsx';
import { OwnerSetup } from './people/users/OwnerSetup.tsx';
import { createDataProvider } from './platform/api/data-provider.ts';
import { EarlierTries } from './platform/attempts/EarlierTries.tsx';
import { AccessDenied, Crashed, NotFound } from './platform/layout/ErrorPages.tsx';
import { Layout } from './platform/layout/Layout.tsx';
import { Loading } from './platform/layout/States.tsx';
import { useShop } from './platform/settings/use-shop.ts';
import { theme } from './platform/theme/theme.ts';
import { MENU, RESOURCES } from './resources.ts';

const dataProvider = createDataProvider(RESOURCES);

// By default a change made offline would wait, and be sent later without anyone watching.
const failAtOnce = { retry: false, networkMode: 'always' } as const;

function Screens({ children }: { children: ReactNode }): ReactElement {
  const { firebase } = useShop();
  return (
    <Layout menu={MENU} search={<SearchBox />} factorHref={firebase ? undefined : factorAddress('/admin')}>
      <EarlierTries />
      {children}
    </Layout>
  );
}

function TeamLayout({ children }: { children: ReactNode }): ReactElement {
  return (
    <TeamGate>
      <Screens>{children}</Screens>
    </TeamGate>
  );
}

export function App(): ReactElement {
  const [authProvider] = useState(() => createAuthProvider(RESOURCES));
  const [queryClient] = useState(
    () => new QueryClient({ defaultOptions: { queries: failAtOnce, mutations: failAtOnce } }),
  );
  return (
    <Admin
      disableTelemetry
      authProvider={authProvider}
      dataProvider={dataProvider}
      queryClient={queryClient}
      theme={theme}
      layout={TeamLayout}
      dashboard={Home}
      loginPage={false}
      authCallbackPage={false}
      loading={Loading}
      accessDenied={AccessDenied}
      catchAll={NotFound}
      error={Crashed}
    >
      {RESOURCES.map(resourceElement)}
      <CustomRoutes noLayout>
        <Route path="/setup" element={<OwnerSetup />} />
      </CustomRoutes>
    </Admin>
  );
}
