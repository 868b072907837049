import { TENDER_LABELS } from '@motorcycle-parts/shared/selling/payments/tenders';
import { Box } from '@mui/material';
import { type ReactElement, useEffect } from 'react';
import type { WayToPay } from './counter-values.ts';

/** Function keys, because no scanner sends them and no field takes them for text. */
export const WAYS: Record<WayToPay, { name: string; key?: string }> = {
  cash: { name: TENDER_LABELS.cash, key: 'F2' },
  terminal: { name: TENDER_LABELS.terminal, key: 'F4' },
  account: { name: 'On account', key: 'F8' },
  later: { name: 'Pays later' },
};

export const RECEIPT_KEY = 'F9';

/** A key that is held down counts once. */
export function useKey(key: string | undefined, act: () => void): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (event.key !== key || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      if (!event.repeat) act();
    }
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  });
}

const cap = {
  ml: 0.75,
  px: 0.625,
  border: 1,
  borderRadius: 0.5,
  font: 'inherit',
  fontSize: '0.75rem',
  '@media (hover: none)': { display: 'none' },
};

export function KeyCap({ children }: { children: string }): ReactElement {
  return (
    <Box component="kbd" sx={cap}>
      {children}
    </Box>
  );
}
