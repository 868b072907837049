import { api } from '@motorcycle-parts/shared/platform/api/client';
import { CURRENCIES } from '@motorcycle-parts/shared/platform/money/currencies';
import type { ShopInfo } from '@motorcycle-parts/shared/settings';
import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import { type ReactElement, type ReactNode, useState } from 'react';
import { useWatch } from 'react-hook-form';
import { ActionButton } from '../../platform/actions/ActionButton.tsx';
import { counted } from '../../platform/display/counted.ts';
import { ChoiceField } from '../../platform/forms/Field.tsx';
import { useOverview } from '../reports/use-overview.ts';

const names = new Intl.DisplayNames('en', { type: 'currency' });
const CHOICES = Object.fromEntries(CURRENCIES.map((code) => [code, `${code}: ${names.of(code)}`]));

function RemovePractice({ orders, currency }: { orders: number; currency: string }): ReactElement {
  // She confirms the orders that she saw. One that comes in meanwhile makes the server refuse.
  const [removeOrders] = useState(orders);
  return (
    <Alert severity="warning">
      You have practised paying in {currency}. A shop's takings are all in one currency, so remove the
      practice orders before you save another.
      <Box sx={{ mt: 1 }}>
        <ActionButton
          run={() => api('/settings/end-practice', { method: 'POST', body: { removeOrders } })}
          done="Practice orders removed"
          confirm={{
            title: `Remove ${counted(removeOrders, 'practice order')}?`,
            text: 'That is every order so far, with its payment and invoices. Stock goes back and invoice numbers start again. This cannot be undone.',
            yes: 'Remove orders',
          }}
        >
          Remove practice orders
        </ActionButton>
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

export function CurrencyInput({ shop }: { shop: ShopInfo }): ReactElement {
  const chosen = useWatch({ name: 'currency' });
  return (
    <>
      <ChoiceField
        source="currency"
        label="Currency"
        choices={CHOICES}
        readOnly={shop.currencyLocked}
        sx={{ '& .MuiInputBase-root': { maxWidth: 360 } }}
        helperText={
          shop.currencyLocked
            ? 'The currency is locked, because the shop has traded in it.'
            : 'Prices keep their figures and are not converted. The currency locks once the shop trades.'
        }
      />
      {chosen !== shop.currency && <Consequences currency={shop.currency} />}
    </>
  );
}
