import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import { Box } from '@mui/material';
import type { KeyboardEvent, ReactElement } from 'react';
import { useShop } from '../../platform/settings/use-shop.ts';
import type { Adding } from './use-adding.ts';

export const LINES_STYLE = { '&& .RaSimpleFormIterator-line': { py: 1 } };
export const QUANTITY_WIDTH = { width: { xs: 76, sm: 96 }, flexShrink: 0 };

/** Enter in a line goes on to the next part. It would otherwise send the form while its lines are still being typed. */
export function onToNextPart(adding: Adding): (event: KeyboardEvent) => void {
  return (event) => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    adding.field.current?.focus();
  };
}

export function LineTotal({ total }: { total: number | undefined }): ReactElement {
  const { currency } = useShop();
  return (
    <Box
      sx={{ display: { xs: 'none', sm: 'block' }, minWidth: 88, mt: 4, textAlign: 'right', fontWeight: 600 }}
    >
      {total !== undefined && formatMoney(total, currency)}
    </Box>
  );
}
