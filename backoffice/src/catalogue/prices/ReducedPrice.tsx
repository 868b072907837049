import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import { Box } from '@mui/material';
import type { ReactElement } from 'react';

interface Props {
  price: number;
  /** Shown crossed out, if it is higher. */
  was?: number | null;
  currency: string;
}

export function ReducedPrice({ price, was, currency }: Props): ReactElement {
  const paid = formatMoney(price, currency);
  if (!was || was <= price) return <span>{paid}</span>;
  const higher = formatMoney(was, currency);
  return (
    <Box component="span" sx={{ whiteSpace: 'nowrap' }}>
      <Box component="s" role="img" aria-label={`instead of ${higher},`} sx={{ color: 'text.secondary' }}>
        {higher}
      </Box>{' '}
      <strong>{paid}</strong>
    </Box>
  );
}
