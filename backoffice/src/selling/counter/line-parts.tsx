import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import { Box } from '@mui/material';
import type { KeyboardEvent, ReactElement } from 'react';
import { useFormContext } from 'react-hook-form';
import { useShop } from '../../platform/settings/use-shop.ts';
import type { Adding } from './use-adding.ts';

export const LINES_STYLE = { '&& .RaSimpleFormIterator-line': { py: 1 } };
export const QUANTITY_WIDTH = { width: { xs: 76, sm: 96 }, flexShrink: 0 };

/** Enter in a line goes on to the next part. It would otherwise send the form while its lines are still being typed. */
export function useOnToNextPart(adding: Adding): (event: KeyboardEvent) => void {
  const { trigger } = useFormContext();
  return (event) => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    // A code that was scanned into the wrong field shows as a fault at once.
    trigger((event.target as HTMLInputElement).name);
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
