import { Button } from '@mui/material';
import type { MouseEvent, ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { useFormContext, useFormState, useWatch } from 'react-hook-form';
import { SaveError } from '../../platform/forms/SaveForm.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { handsOver } from './counter-order.ts';
import type { CounterValues, WayToPay } from './counter-values.ts';
import { focusAtOnce } from './focus-at-once.ts';
import { MakeQuote } from './MakeQuote.tsx';
import { PaymentInputs } from './PaymentInputs.tsx';
import { CouponInput, SaleTotals } from './SaleTotals.tsx';
import { KeyCap, useKey, WAYS } from './till-keys.tsx';
import type { Adding } from './use-adding.ts';
import { useCounterQuote } from './use-counter-quote.ts';
import { hasCredit, useCustomer } from './use-customer.ts';
import { type Sold, useFinish } from './use-finish.ts';

interface Props {
  adding: Adding;
  /** The last sale's order, after which the coupon's box starts empty. */
  lastId?: string;
  onSold(sold: Sold): void;
}

/** Leaving the coupon's box changes the totals, which would move the button from under a click that has begun. */
function holdStill(event: MouseEvent): void {
  event.preventDefault();
}

/** The form has no submit button, so that Enter in a field, and so a scanner, never sends it. */
export function ToPay({ adding, lastId, onSold }: Props): ReactElement {
  const { getValues, setValue } = useFormContext<CounterValues>();
  const { isSubmitting } = useFormState();
  const values = useWatch() as CounterValues;
  const isSale = handsOver(values, useCounterQuote().data);
  const finish = useFinish(adding, onSold);
  const { key } = WAYS[values.payment];

  // A way's key chooses it, and the same key again finishes.
  const payBy = (way: WayToPay) => (): void => {
    if (getValues('payment') === way) finish();
    else {
      flushSync(() => setValue('payment', way));
      if (way === 'cash') focusAtOnce('tendered');
      else adding.field.current?.focus();
    }
  };
  useKey(WAYS.cash.key, payBy('cash'));
  useKey(WAYS.terminal.key, payBy('terminal'));
  useKey(hasCredit(useCustomer()) ? WAYS.account.key : undefined, payBy('account'));

  return (
    <Section title="To pay">
      <CouponInput key={lastId} />
      <SaleTotals />
      <PaymentInputs adding={adding} />
      <SaveError />
      <Button
        fullWidth
        size="large"
        variant="contained"
        disabled={isSubmitting}
        onMouseDown={holdStill}
        onClick={finish}
      >
        {isSale ? 'Finish sale' : 'Place order'} {key && <KeyCap>{key}</KeyCap>}
      </Button>
      {values.lines.length + values.extras.length > 0 && <MakeQuote />}
    </Section>
  );
}
