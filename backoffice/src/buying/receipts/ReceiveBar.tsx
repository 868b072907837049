import type { Purchase } from '@motorcycle-parts/shared/buying/purchase-orders/purchase-schemas';
import { unitCost } from '@motorcycle-parts/shared/buying/purchase-orders/purchase-schemas';
import { counted } from '@motorcycle-parts/shared/platform/locale/locale';
import { isExactAmount } from '@motorcycle-parts/shared/platform/money/money';
import { sum } from '@motorcycle-parts/shared/platform/money/share';
import { Typography } from '@mui/material';
import type { ReactElement, Ref } from 'react';
import { ActionButton } from '../../platform/actions/ActionButton.tsx';
import { STICKY_FOOT } from '../../platform/forms/PageForm.tsx';
import { Wrap } from '../../platform/layout/Section.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { unitsOf } from '../purchase-orders/line-values.ts';
import { type Counted, countedOf } from './count.ts';
import type { Counting } from './use-counting.ts';

function problemOf({ name, quantity, cost }: Counted, currency: string): string | undefined {
  if (unitsOf(quantity) === undefined) return `The quantity of ${name} must be a whole number.`;
  const parsed = unitCost.safeParse(cost.trim());
  if (!parsed.success || !isExactAmount(parsed.data ?? 0, currency))
    return `The cost of ${name} must be an amount in ${currency}, with a point before any decimals.`;
}

const CLEAR = { title: 'Clear the count?', content: 'Nothing of it has been received.', confirm: 'Clear' };

export function ReceiveBar({
  count,
  purchase,
  ref,
}: {
  count: Counting;
  purchase?: Purchase;
  ref: Ref<HTMLButtonElement>;
}): ReactElement {
  const { currency } = useShop();
  const ordered = purchase?.lines;
  const problem = count.lines.map((line) => problemOf(line, currency)).find(Boolean);
  const isCounted = count.lines.some(({ quantity }) => quantity.trim());
  const costs = new Map(
    count.lines.map(({ partId, cost }) => [partId, cost.trim() ? Number(cost) : undefined]),
  );
  const lines = (ordered ?? count.lines)
    .map((line) => ({
      partId: line.partId,
      quantity: !isCounted && 'toCome' in line ? line.toCome : countedOf(count.lines, line.partId),
      cost: costs.get(line.partId),
    }))
    .filter(({ quantity }) => quantity > 0);
  const units = counted(
    sum(lines, ({ quantity }) => quantity),
    'unit',
  );
  const over = (ordered ?? []).filter(({ partId, toCome }) => countedOf(count.lines, partId) > toCome);
  const excess = over.map(
    ({ partId, name, toCome }) => `${name}: ${countedOf(count.lines, partId)} for ${toCome}.`,
  );
  return (
    <Wrap sx={STICKY_FOOT}>
      <ActionButton<string>
        ref={ref}
        size="large"
        variant="contained"
        label={ordered && !isCounted ? 'Receive all as ordered' : `Receive ${units}`}
        disabled={Boolean(problem) || lines.length === 0}
        ask={
          over.length
            ? {
                title: 'Take more than was ordered?',
                content: excess.slice(0, 10).join(' '),
                confirm: `Receive ${units}`,
              }
            : undefined
        }
        save={() => count.save({ lines, note: count.note, receivedBefore: purchase?.units.received })}
        done={`Received ${units}`}
        next={(id) => `/receipts/${id}`}
      />
      {isCounted && (
        <ActionButton
          variant="text"
          label="Start again"
          ask={CLEAR}
          save={async () => count.change(() => ({ lines: [] }))}
        />
      )}
      {problem && (
        <Typography role="alert" variant="body2" color="error">
          {problem}
        </Typography>
      )}
    </Wrap>
  );
}
