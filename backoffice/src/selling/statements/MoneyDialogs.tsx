import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import { TENDER_LABELS } from '@motorcycle-parts/shared/selling/payments/tenders';
import { accountPaymentSchema } from '@motorcycle-parts/shared/selling/statements/account-payment-schemas';
import type { Statement } from '@motorcycle-parts/shared/selling/statements/statement-schemas';
import { accountName, userPath } from '@motorcycle-parts/shared/selling/statements/statement-wording';
import { Button, Dialog, DialogActions, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { TextInput } from 'react-admin';
import { useCloseDialog } from '../../platform/actions/DialogButton.tsx';
import { amountText } from '../../platform/display/figures.tsx';
import { FormDialog } from '../../platform/forms/FormDialog.tsx';
import { InputRow, MoneyInput, NativeSelectInput } from '../../platform/forms/inputs.tsx';
import { Pending } from '../../platform/layout/States.tsx';
import { QUIET } from '../../platform/lists/ListPage.tsx';
import { useOnly } from '../../platform/records/use-only.ts';
import { PaymentPreview, UsualAmounts } from './PaymentPreview.tsx';

function WayInputs({ today }: { today: string }): ReactElement {
  return (
    <>
      <TextInput
        source="reference"
        label="Reference (optional)"
        helperText="Such as the transfer's. The customer sees it."
      />
      <InputRow min={140}>
        <NativeSelectInput source="tender" label="Paid by" choices={TENDER_LABELS} />
        <TextInput source="day" label="Date" type="date" slotProps={{ htmlInput: { max: today } }} />
      </InputRow>
    </>
  );
}

function firstValues(today: string, amount = ''): object {
  return { amount, reference: '', tender: 'transfer', day: today };
}

function PaymentForm({ statement }: { statement: Statement }): ReactElement {
  const { userId, email, currency, date } = statement;
  return (
    <FormDialog
      wide
      title={`Record a payment from ${accountName(statement)}`}
      submit="Record payment"
      schema={accountPaymentSchema}
      values={firstValues(date)}
      names={{ amount: 'Amount', day: 'Date' }}
      create={userPath('payments', email)}
      once={() => ['accountPayment', userId]}
      done="Payment recorded"
    >
      <MoneyInput autoFocus currency={currency} source="amount" label={`Amount received (${currency})`} />
      <UsualAmounts statement={statement} />
      <WayInputs today={date} />
      <PaymentPreview statement={statement} />
    </FormDialog>
  );
}

/** It reads the statement afresh, but only once: the refresh after saving would count the payment a second time. */
export function RecordAccountPayment({ email }: { email: string }): ReactElement {
  const query = useOnly<Statement>(userPath('statement', email), undefined, {
    ...QUIET,
    gcTime: 0,
    staleTime: 'static',
  });
  const close = useCloseDialog();
  if (query.data) return <PaymentForm statement={query.data} />;
  return (
    <Dialog open maxWidth="sm" onClose={close} slotProps={{ paper: { 'aria-label': 'Record a payment' } }}>
      <Pending query={query} />
      <DialogActions>
        <Button onClick={close}>Go back</Button>
      </DialogActions>
    </Dialog>
  );
}

export function PayBackCredit({ statement }: { statement: Statement }): ReactElement {
  const { userId, email, currency, date, onOrder } = statement;
  const credit = Math.max(-statement.balance, 0);
  return (
    <FormDialog
      title={`Pay credit back to ${accountName(statement)}`}
      submit="Record as paid back"
      schema={accountPaymentSchema}
      values={firstValues(date, amountText(credit, currency))}
      names={{ amount: 'Amount', day: 'Date' }}
      create={userPath('paybacks', email)}
      once={() => ['payback', userId]}
      done="Recorded as paid back"
    >
      <Typography>
        The account is <strong>{formatMoney(credit, currency)}</strong> in credit
        {onOrder > 0 && `, and has ${formatMoney(onOrder, currency)} on order`}. This moves no money: record
        it once you have paid.
      </Typography>
      <MoneyInput autoFocus currency={currency} source="amount" label={`Amount paid back (${currency})`} />
      <WayInputs today={date} />
    </FormDialog>
  );
}
