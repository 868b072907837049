import { render } from '@testing-library/react';
import { AdminContext, defaultI18nProvider } from 'react-admin';
import { Toasts } from '../src/platform/layout/Toasts.tsx';

export function Context({ children }) {
  return (
    <AdminContext i18nProvider={defaultI18nProvider}>
      {children}
      <Toasts />
    </AdminContext>
  );
}

export function show(component) {
  return render(component, { wrapper: Context });
}
