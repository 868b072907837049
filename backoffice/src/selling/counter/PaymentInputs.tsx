import { amount } from '@motorcycle-parts/shared/platform/api/fields';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import {
  formatMinor,
  formatMoney,
  isExactAmount,
  toMinor,
} from '@motorcycle-parts/shared/platform/money/money';
import { Box, Stack } from '@mui/material';
import type { KeyboardEvent, ReactElement } from 'react';
import { BooleanInput, RadioButtonGroupInput, TextInput } from 'react-admin';
import { useFormContext, useWatch } from 'react-hook-form';
import { amountText } from '../../platform/display/figures.tsx';
import { Detail } from '../../platform/display/Text.tsx';
import { FigureInput } from '../../platform/forms/inputs.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { GrandTotal } from '../lines/Totals.tsx';
import { isAtHand } from './counter-order.ts';
import type { CounterValues, WayToPay } from './counter-values.ts';
import { KeyCap, WAYS } from './till-keys.tsx';
import type { Adding } from './use-adding.ts';
import { useCounterQuote, useQuotes } from './use-counter-quote.ts';
import { hasCredit, useCustomer } from './use-customer.ts';

/** The shortest barcode has eight digits. */
const LOOKS_LIKE_MONEY = /^\d{0,7}([.,]\d*)?$/;

function cashOf(typed: string): number | undefined {
  return amount(LIMITS.total).safeParse(typed).data;
}

function CashInputs({ adding }: { adding: Adding }): ReactElement {
  const { currency } = useShop();
  const { setValue } = useFormContext<CounterValues>();
  const typed: string = useWatch({ name: 'tendered' });
  const total = useCounterQuote().data?.grandTotal ?? 0;
  const quotes = useQuotes();
  const change = toMinor(cashOf(typed) ?? total, currency) - toMinor(total, currency);

  async function validate(text: string, values: CounterValues): Promise<string | undefined> {
    const cash = cashOf(text);
    if (cash === undefined) return undefined;
    if (!isExactAmount(cash, currency)) return `Too many decimals for ${currency}`;
    const due = (await quotes.fetch(values).catch(() => null))?.grandTotal ?? 0;
    return cash < due ? `Less than the ${formatMoney(due, currency)} due` : undefined;
  }

  // One more part may be scanned while this field has the focus.
  function takeScan(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || LOOKS_LIKE_MONEY.test(typed.trim())) return;
    setValue('tendered', '');
    adding.scan(typed.trim());
  }

  return (
    <Stack direction="row" sx={{ gap: 2 }}>
      <FigureInput
        decimal
        source="tendered"
        label="Cash received"
        placeholder={amountText(total, currency)}
        validate={validate}
        onKeyDown={takeScan}
      />
      <Box
        role="status"
        sx={{ minWidth: 110, textAlign: 'right', color: change < 0 ? 'error.main' : undefined }}
      >
        <Box sx={{ typography: 'body2', mb: 1.75 }}>{change < 0 ? 'Short by' : 'Change'}</Box>
        <GrandTotal>{formatMinor(Math.abs(change), currency)}</GrandTotal>
      </Box>
    </Stack>
  );
}

function wayLabel({ id }: { id: WayToPay }): ReactElement {
  const { name, key } = WAYS[id];
  return (
    <>
      {name} {key && <KeyCap>{key}</KeyCap>}
    </>
  );
}

export function PaymentInputs({ adding }: { adding: Adding }): ReactElement {
  const values = useWatch() as CounterValues;
  const { data: quote } = useCounterQuote();
  const { payment } = values;
  const atHand = isAtHand(values, quote);
  const offersAccount = hasCredit(useCustomer()) || payment === 'account';
  const choices = Object.keys(WAYS).flatMap((id) => (id !== 'account' || offersAccount ? { id } : []));
  return (
    <>
      <RadioButtonGroupInput
        source="payment"
        label="Payment"
        choices={choices}
        optionText={wayLabel}
        sx={{ '&& .MuiRadioGroup-root': { gap: 0 } }}
      />
      {payment === 'cash' && <CashInputs adding={adding} />}
      {payment === 'terminal' && <Detail>Finish once your terminal has accepted the card.</Detail>}
      {payment === 'account' && <TextInput source="reference" label="Customer's reference (optional)" />}
      {payment !== 'later' && atHand && <BooleanInput source="takesNow" label="Takes the parts now" />}
      {payment === 'later' && atHand && (
        <BooleanInput
          source="inAdvance"
          label="Ask for payment in advance"
          helperText="The order mail then has your payment instructions. Otherwise it says to pay when collecting."
        />
      )}
      {payment === 'later' && !atHand && (
        <Detail>
          The order mail has your payment instructions. What is not in stock is bought once it is paid.
        </Detail>
      )}
    </>
  );
}
