import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import {
  describeRange,
  type QuantityLimits,
  sellableRange,
  whySoldOut,
} from '@motorcycle-parts/shared/catalogue/parts/sellable-range';
import Alert from '@mui/material/Alert';
import Stack from '@mui/material/Stack';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { Detail } from '../../platform/display/Detail.tsx';
import { Facts } from '../../platform/display/Facts.tsx';
import { quantity } from '../../platform/forms/validators.ts';
import { AdjustStock } from '../stock/AdjustStock.tsx';
import type { NewPartValues } from './part-values.ts';

/** The part's stock, and what the quantities in the form come to as they are typed. */
export function StockSummary({ limits, part }: { limits: QuantityLimits; part?: Part }): ReactNode {
  const [minqty, typed] = useWatch<NewPartValues, ['minqty', 'maxqty']>({ name: ['minqty', 'maxqty'] });
  const maxqty = part ? String(part.maxqty) : typed;
  const valid = !quantity(minqty) && !quantity(maxqty);
  if (!valid && !part) return null;

  const range = valid && sellableRange({ minqty: Number(minqty), maxqty: Number(maxqty) }, limits);
  const why = range && whySoldOut({ maxqty: Number(maxqty), sellable: range });
  const short = (part?.reserved ?? 0) - (part?.onHand ?? 0);
  return (
    <Stack spacing={1} sx={{ p: 2, borderRadius: 1, bgcolor: 'background.default' }}>
      <Facts
        facts={{
          'On the shelf': part?.onHand,
          'Reserved for open orders': part?.reserved,
          'Available quantity': part?.maxqty,
          'Customers see': range && describeRange(range),
        }}
      />
      {why && (
        <Alert severity="info" role="note">
          {why}
        </Alert>
      )}
      {short > 0 && <Alert severity="warning">Open orders need {short} more than the shelf holds.</Alert>}
      {limits === 'strict' && (
        <Detail>
          An order must be above the minimum and below what is available, so the last unit stays unsold. You
          can change this in Settings.
        </Detail>
      )}
      {part && (
        <div>
          <AdjustStock part={part} />
        </div>
      )}
    </Stack>
  );
}
