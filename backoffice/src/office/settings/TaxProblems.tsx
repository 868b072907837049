import { type TaxProblem, taxProblems } from '@motorcycle-parts/shared/catalogue/tax/tax-problems';
import type { Settings } from '@motorcycle-parts/shared/settings';
import Alert from '@mui/material/Alert';
import Link from '@mui/material/Link';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router-dom';

const TABS = {
  seller: { to: '/settings/seller', label: "Open the seller's details" },
  taxRates: { to: '/settings/tax', label: 'Open the tax rates' },
};

/** `here` is the setting that the page itself edits, which needs no link. */
export function TaxProblems({ shop, here }: { shop: Settings; here?: TaxProblem['setting'] }): ReactNode {
  return taxProblems(shop).map(({ setting, message, wrong }) => (
    <Alert key={message} role="note" severity={wrong ? 'error' : 'warning'}>
      {message}{' '}
      {setting !== here && (
        <Link component={RouterLink} to={TABS[setting].to} color="inherit" underline="always">
          {TABS[setting].label}
        </Link>
      )}
    </Alert>
  ));
}
