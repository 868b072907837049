import { roleCan } from '@motorcycle-parts/shared/people/roles/roles';
import { render } from '@testing-library/react';
import { AdminContext, defaultI18nProvider, Notification } from 'react-admin';
import { permissionFor } from '../src/people/sessions/auth-provider.ts';
import { createDataProvider } from '../src/platform/api/data-provider.ts';
import { theme } from '../src/platform/theme/theme.ts';
import { RESOURCES } from '../src/resources.ts';

/** The back office's own providers, for someone who is signed in with this role. */
function Context({ role = 'admin', children }) {
  const authProvider = {
    checkAuth: async () => undefined,
    checkError: async () => undefined,
    getIdentity: async () => ({ id: '1', role }),
    canAccess: async (asked) => roleCan(role, permissionFor(RESOURCES, asked)),
  };
  return (
    <AdminContext
      authProvider={authProvider}
      dataProvider={createDataProvider(RESOURCES)}
      i18nProvider={defaultI18nProvider}
      theme={theme}
    >
      {children}
      <Notification />
    </AdminContext>
  );
}

export function show(component, { role } = {}) {
  return render(<Context role={role}>{component}</Context>);
}
