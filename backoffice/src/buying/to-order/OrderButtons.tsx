import type { Purchase } from '@motorcycle-parts/shared/buying/purchase-orders/purchase-schemas';
import type { Supplier } from '@motorcycle-parts/shared/buying/suppliers/supplier-schemas';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { counted } from '@motorcycle-parts/shared/platform/locale/locale';
import { formatMinor, toMinor } from '@motorcycle-parts/shared/platform/money/money';
import { sum } from '@motorcycle-parts/shared/platform/money/share';
import { Typography } from '@mui/material';
import { type ReactElement, useRef } from 'react';
import { useDataProvider } from 'react-admin';
import { ActionButton } from '../../platform/actions/ActionButton.tsx';
import type { Row } from '../../platform/api/data-provider.ts';
import type { Once } from '../../platform/attempts/use-send-once.ts';
import { Wrap } from '../../platform/layout/Section.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { unitsOf } from '../purchase-orders/line-values.ts';
import type { Choose, PlannedLine } from './planned-lines.ts';

type Made = { id: string };

export function OrderButtons({
  supplier,
  planned,
  choose,
}: {
  supplier: Supplier;
  planned: PlannedLine[];
  choose: Choose;
}): ReactElement {
  const { currency } = useShop();
  const provider = useDataProvider();
  const sent = useRef<Purchase>(undefined);
  const mistyped = planned.find(({ typed }) => unitsOf(typed) === undefined);
  const lines = planned
    .map(({ partId, typed, cost, onOrder }) => ({ partId, quantity: unitsOf(typed) ?? 0, cost, onOrder }))
    .filter(({ quantity }) => quantity > 0)
    .slice(0, LIMITS.purchaseLines);
  const total = sum(lines, ({ quantity, cost }) => quantity * toMinor(cost ?? 0, currency));
  const forget = (): void =>
    choose(
      lines.map(({ partId }) => partId),
      null,
    );
  const drafting = {
    create: 'purchase-orders',
    data: { supplierId: supplier._id, lines },
    once: (): Once => ['purchase', supplier._id],
    disabled: Boolean(mistyped) || lines.length === 0,
  };

  async function send({ id }: Made): Promise<void> {
    const sending = provider.create<Row<Purchase>>(`purchase-orders/${id}/send`, { data: {} });
    sent.current = (await sending.finally(forget)).data;
  }

  function describeSent(): string {
    const { number, mailIsOff } = sent.current as Purchase;
    return mailIsOff
      ? `${number} is on order, but the shop has no mail server`
      : `${number} is on its way to ${supplier.email}`;
  }

  return (
    <Wrap>
      {supplier.email && (
        <ActionButton<Made>
          {...drafting}
          variant="contained"
          label="Order and send"
          onSuccess={send}
          done={describeSent}
          next={({ id }) => (sent.current?.mailIsOff ? `/purchase-orders/${id}` : undefined)}
        />
      )}
      <ActionButton<Made>
        {...drafting}
        variant={supplier.email ? 'outlined' : 'contained'}
        label="Make a draft"
        onSuccess={forget}
        done="Draft saved"
        next={({ id }) => `/purchase-orders/${id}`}
      />
      <Typography variant="body2" color={mistyped ? 'error' : undefined} sx={{ ml: 'auto', fontWeight: 600 }}>
        {mistyped
          ? `The quantity of ${mistyped.name} must be a whole number.`
          : `${counted(lines.length, 'line')} · ${formatMinor(total, currency)}`}
      </Typography>
    </Wrap>
  );
}
