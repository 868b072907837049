import { COLLECTION } from '@motorcycle-parts/shared/selling/delivery/collection';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { CheckField, RadioField } from '../../../platform/forms/Options.tsx';
import { Section } from '../../../platform/layout/Section.tsx';
import type { CounterValues } from './counter-values.ts';

const PAID = {
  value: 'paid',
  label: 'Paid now',
  text: 'Cash or your own card terminal. The invoice is issued.',
};
const ON_COLLECTION = {
  value: 'later',
  label: 'Pays later',
  text: 'You record the payment when you have it.',
};
const IN_ADVANCE = { ...ON_COLLECTION, text: 'The order mail has your payment instructions.' };

export function PaymentInputs(): ReactElement {
  const { method, payment } = useWatch() as CounterValues;
  const collects = method === COLLECTION.id;
  return (
    <Section title="Payment">
      <RadioField source="payment" label="When" options={[collects ? ON_COLLECTION : IN_ADVANCE, PAID]} />
      {collects && payment === 'later' && (
        <CheckField
          source="inAdvance"
          label="Ask for payment in advance"
          text="The order mail then has your payment instructions. Otherwise it says to pay when collecting."
        />
      )}
    </Section>
  );
}
