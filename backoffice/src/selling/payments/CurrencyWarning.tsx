import { Alert } from '@mui/material';
import type { ReactNode } from 'react';
import { useShop } from '../../platform/settings/use-shop.ts';

/** For an owner who is paid before she has looked at the currency. */
export function CurrencyWarning(): ReactNode {
  const { currency, currencyLocked, chosen } = useShop();
  if (currencyLocked || chosen.includes('currency')) return null;
  return (
    <Alert role="note" severity="warning">
      Being paid for anything but samples locks the shop's currency as {currency}. For another, an admin must
      first change it in Settings, under Payment.
    </Alert>
  );
}
