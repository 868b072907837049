import type { Part } from '@motorcycle-parts/shared/parts/part-schemas';
import {
  describeRange,
  type QuantityLimits,
  sellableRange,
} from '@motorcycle-parts/shared/parts/sellable-range';
import Stack from '@mui/material/Stack';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { Detail } from '../display/Detail.tsx';
import { Facts } from '../display/Facts.tsx';
import { quantity } from '../forms/validators.ts';
import type { PartValues } from './part-values.ts';

/** What the quantities in the form come to, as they are typed. */
export function StockSummary({ limits, part }: { limits: QuantityLimits; part?: Part }): ReactNode {
  const [minqty, maxqty] = useWatch<PartValues, ['minqty', 'maxqty']>({ name: ['minqty', 'maxqty'] });
  if (quantity(minqty) || quantity(maxqty)) return null;

  const range = sellableRange({ minqty: Number(minqty), maxqty: Number(maxqty) }, limits);
  return (
    <Stack spacing={1} sx={{ p: 2, borderRadius: 1, bgcolor: 'background.default' }}>
      <Facts
        facts={{
          'On the shelf': part && Number(maxqty) + (part.reserved ?? 0),
          'Reserved for open orders': part?.reserved,
          'Customers see': describeRange(range),
        }}
      />
      {limits === 'strict' && (
        <Detail>
          An order must be above the minimum and below what is available, so the last unit stays unsold. You
          can change this in Settings.
        </Detail>
      )}
    </Stack>
  );
}
