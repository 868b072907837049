import { LIMITS } from '@motorcycle-parts/shared/api/limits';
import { CURRENCIES } from '@motorcycle-parts/shared/money/currencies';
import type { ReactElement } from 'react';
import { ChoiceField, Field } from '../forms/Field.tsx';
import { atMost, filled, VALUE_REQUIRED } from '../forms/validators.ts';
import { Section } from '../layout/Section.tsx';

const names = new Intl.DisplayNames('en', { type: 'currency' });
const CHOICES = Object.fromEntries(CURRENCIES.map((code) => [code, `${code}: ${names.of(code)}`]));

export function PaymentSection({ currencyLocked }: { currencyLocked: boolean }): ReactElement {
  return (
    <Section title="Payment">
      <ChoiceField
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
      <Field
        source="paymentInstructions"
        label="Payment instructions"
        multiline
        minRows={3}
        helperText="Customers read this after they order. Give your bank details, or say where to pay."
        validate={[filled(VALUE_REQUIRED), atMost(LIMITS.instructions)]}
      />
    </Section>
  );
}
