import { api } from '@motorcycle-parts/shared/platform/api/client';
import type { ShopInfo } from '@motorcycle-parts/shared/settings';
import Alert from '@mui/material/Alert';
import Typography from '@mui/material/Typography';
import { type ReactElement, useState } from 'react';
import { useDone } from '../../platform/actions/use-done.ts';
import { counted } from '../../platform/display/counted.ts';
import { FormDialog } from '../../platform/forms/FormDialog.tsx';
import { CheckField } from '../../platform/forms/Options.tsx';
import type { Step } from './first-steps.ts';

interface Props {
  shop: ShopInfo;
  orders: number;
  open: Step[];
  close: () => void;
}

export function StartTrading({ shop, orders, open, close }: Props): ReactElement {
  const done = useDone();
  // Her tick is for the orders that she saw. One that comes in meanwhile makes the server refuse.
  const [practice] = useState(orders);

  async function save({ removeOrders }: { removeOrders: boolean }): Promise<void> {
    await api('/settings/trading', { method: 'POST', body: removeOrders ? { removeOrders: practice } : {} });
    await done('Your shop is trading');
  }

  return (
    <FormDialog
      title="Start trading?"
      submit="Start trading"
      values={{ removeOrders: false }}
      save={save}
      close={close}
    >
      <Typography>
        {shop.hasSamples && 'Every sample part and review is deleted, even if you have edited it. '}
        The currency locks as {shop.currency}. This happens once, and cannot be undone.
      </Typography>
      {open.length > 0 && (
        <Alert severity="warning">Still to do: {open.map(({ label }) => label).join(', ')}.</Alert>
      )}
      {practice > 0 && (
        <CheckField
          source="removeOrders"
          label={`Also remove my ${counted(practice, 'practice order')}`}
          text="That is every order so far, deleted ones too, with their payments and invoices. Stock goes back and invoice numbers start again. Leave it unticked if any is a real customer's."
        />
      )}
    </FormDialog>
  );
}
