import { DASHBOARD_ROUTES } from '@motorcycle-parts/shared/people/users/dashboard-routes';
import { type ReactElement, useState } from 'react';
import { BrowserRouter, Route, Routes } from 'react-router-dom';
import { Toasts } from '../../platform/ui/Toasts.tsx';
import { takeTokenFromAddress } from '../../selling/orders/guest-token.ts';
import { OrderPage } from '../../selling/orders/OrderPage.tsx';
import { dropSecretFromAddress } from '../../selling/payments/card-return.ts';
import { Payment } from '../../selling/payments/Payment.tsx';
import { InvoicePage } from './InvoicePage.tsx';
import { Screen } from './Screen.tsx';

/** The dashboard's screens for one order, for a guest who holds its link. */
export function GuestOrder(): ReactElement {
  // These run before the router reads the address.
  useState(takeTokenFromAddress);
  useState(dropSecretFromAddress);
  return (
    <BrowserRouter>
      <Routes>
        <Route path="/guest">
          <Route
            path={DASHBOARD_ROUTES.payment}
            element={
              <Screen title="Your Order">
                <Payment />
              </Screen>
            }
          />
          <Route
            path={DASHBOARD_ROUTES.order}
            element={
              <Screen title="Your Order">
                <OrderPage />
              </Screen>
            }
          />
          <Route path={DASHBOARD_ROUTES.invoice} element={<InvoicePage />} />
        </Route>
      </Routes>
      <p className="mt-8 text-sm text-steel-700 print:hidden">
        The link in our mail brings you back here. To have all your orders in one place,{' '}
        <a href="/signup?from=%2Fdashboard" className="link">
          sign up
        </a>{' '}
        with the same address and confirm it.
      </p>
      <Toasts />
    </BrowserRouter>
  );
}
