import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import type { ReactElement } from 'react';
import { Field } from '../../platform/forms/Field.tsx';
import { atMost, filled, VALUE_REQUIRED } from '../../platform/forms/validators.ts';
import { Section } from '../../platform/layout/Section.tsx';
import { CurrencyInput } from './CurrencyInput.tsx';
import type { TabProps } from './SettingsForm.tsx';

export function PaymentSection({ shop }: TabProps): ReactElement {
  return (
    <Section title="Payment">
      <CurrencyInput shop={shop} />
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
