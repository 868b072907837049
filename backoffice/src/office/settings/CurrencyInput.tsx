import { counted } from '@motorcycle-parts/shared/platform/locale/locale';
import { CURRENCIES } from '@motorcycle-parts/shared/platform/money/currencies';
import { Alert, Box } from '@mui/material';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useWatch } from 'react-hook-form';
import { ActionButton } from '../../platform/actions/ActionButton.tsx';
import { NativeSelectInput } from '../../platform/forms/inputs.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { useOverview } from '../reports/use-overview.ts';

const names = new Intl.DisplayNames('en', { type: 'currency' });
const CHOICES = Object.fromEntries(CURRENCIES.map((code) => [code, `${code}: ${names.of(code)}`]));

function RemovePractice({ orders, currency }: { orders: number; currency: string }): ReactElement {
  // She confirms the orders that she saw. One that comes in meanwhile makes the server refuse.
  const [removeOrders] = useState(orders);
  const question = {
    title: `Remove ${counted(removeOrders, 'practice order')}?`,
    content:
      'That is every order so far, with its payment and invoices, and any payments to accounts. Stock goes back and invoice numbers start again. This cannot be undone.',
    confirm: 'Remove orders',
  };
  return (
    <Alert severity="warning">
      You have practised paying in {currency}. A shop's takings are all in one currency, so remove the
      practice orders before you save another.
      <Box sx={{ mt: 1 }}>
        <ActionButton
          label="Remove practice orders"
          create="settings/end-practice"
          data={{ removeOrders }}
          done="Practice orders removed"
          ask={question}
        />
      </Box>
    </Alert>
  );
}

/** What leaving this currency does to the orders that are in it. */
function Consequences({ currency }: { currency: string }): ReactNode {
  const overview = useOverview().data;
  if (overview?.payments) return <RemovePractice orders={overview.orders} currency={currency} />;
  if (!overview?.awaitingPayment) return null;
  return (
    <Alert severity="warning">
      Saving cancels {counted(overview.awaitingPayment, 'unpaid order')} in {currency}. Each customer is told
      by mail.
    </Alert>
  );
}

export function CurrencyInput(): ReactElement {
  const { currency, currencyLocked } = useShop();
  const chosen = useWatch({ name: 'currency' });
  return (
    <>
      <NativeSelectInput
        source="currency"
        label="Currency"
        choices={CHOICES}
        readOnly={currencyLocked}
        sx={{ '& .MuiInputBase-root': { maxWidth: 360 } }}
        helperText={
          currencyLocked
            ? 'The currency is locked, because the shop has traded in it.'
            : 'Prices keep their figures and are not converted. The currency locks once the shop trades.'
        }
      />
      {chosen !== currency && <Consequences currency={currency} />}
    </>
  );
}
