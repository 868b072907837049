import { type TaxProblem, taxProblems } from '@motorcycle-parts/shared/catalogue/tax/tax-problems';
import { Alert } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-admin';
import { useShop } from '../../platform/settings/use-shop.ts';

const TABS = {
  seller: { to: '/settings/seller', label: "Open the seller's details" },
  taxRates: { to: '/settings/tax', label: 'Open the tax rates' },
};

/** `here` is the setting that the page itself edits, which needs no link. */
export function TaxProblems({ here }: { here?: TaxProblem['setting'] }): ReactNode {
  return taxProblems(useShop()).map(({ setting, message, wrong }) => (
    <Alert key={message} role="note" severity={wrong ? 'error' : 'warning'}>
      {message}{' '}
      {setting !== here && (
        <Link to={TABS[setting].to} color="inherit" underline="always">
          {TABS[setting].label}
        </Link>
      )}
    </Alert>
  ));
}
