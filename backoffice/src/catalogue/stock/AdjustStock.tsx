import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import type { Adjustment, StockLevel } from '@motorcycle-parts/shared/catalogue/stock/stock-schemas';
import { api } from '@motorcycle-parts/shared/platform/api/client';
import { successMessage } from '@motorcycle-parts/shared/platform/attempts/send-once';
import type { ReactElement } from 'react';
import { DialogButton } from '../../platform/actions/DialogButton.tsx';
import { useDone } from '../../platform/actions/use-done.ts';
import { useSendOnce } from '../../platform/api/use-send-once.ts';
import { FormDialog } from '../../platform/forms/FormDialog.tsx';
import { AdjustmentInputs, type AdjustmentValues } from './AdjustmentInputs.tsx';

const BLANK: AdjustmentValues = { kind: 'add', units: '', reason: '' };

function adjustmentOf({ kind, units, reason }: AdjustmentValues, onHand: number): Adjustment {
  const amount = Number(units);
  if (kind === 'count') return { count: amount, reason };
  if (amount === 0) throw new Error('Enter at least 1 unit.');
  if (kind === 'take' && amount > onHand) throw new Error(`The shelf holds only ${onHand}.`);
  return { change: kind === 'add' ? amount : -amount, reason };
}

function AdjustDialog({ part: { _id, onHand = 0 }, close }: { part: Part; close: () => void }): ReactElement {
  const done = useDone();
  const send = useSendOnce('stock');

  async function save(values: AdjustmentValues): Promise<void> {
    const body = adjustmentOf(values, onHand);
    const sent = await send([_id], (headers) =>
      api<StockLevel>(`/parts/${_id}/stock`, { method: 'POST', body, headers }),
    );
    close();
    await done(successMessage(`The shelf now holds ${sent.answer.onHand}`, sent));
  }

  return (
    <FormDialog title="Adjust stock" submit="Adjust" values={BLANK} save={save} close={close}>
      <AdjustmentInputs onHand={onHand} />
    </FormDialog>
  );
}

export function AdjustStock({ part }: { part: Part }): ReactElement {
  return (
    <DialogButton dialog={(close) => <AdjustDialog part={part} close={close} />}>Adjust stock</DialogButton>
  );
}
