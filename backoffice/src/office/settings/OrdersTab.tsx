import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import type { ReactElement } from 'react';
import { Field } from '../../platform/forms/Field.tsx';
import { RadioField } from '../../platform/forms/Options.tsx';
import { between, quantity } from '../../platform/forms/validators.ts';
import { Section } from '../../platform/layout/Section.tsx';
import { QUANTITY_LIMITS } from './quantity-limits.ts';
import { SettingsForm, type TabProps } from './SettingsForm.tsx';

const SHORT = { '& .MuiInputBase-root': { maxWidth: 120 } };

export function OrdersTab({ shop }: TabProps): ReactElement {
  return (
    <SettingsForm
      shop={shop}
      values={{
        quantityLimits: shop.quantityLimits,
        days: String(shop.unpaidOrderDays),
        low: String(shop.lowStock),
      }}
      toSettings={({ quantityLimits, days, low }) => ({
        quantityLimits,
        unpaidOrderDays: Number(days),
        lowStock: Number(low),
      })}
    >
      <Section title="Orders">
        <RadioField source="quantityLimits" label="Quantity limits" options={QUANTITY_LIMITS} />
        <Field
          source="days"
          label="Days to pay"
          keyboard="numeric"
          sx={SHORT}
          helperText="After this many days an unpaid order is cancelled, and its parts go back on sale."
          validate={between(1, LIMITS.unpaidOrderDays)}
        />
        <Field
          source="low"
          label="Low stock"
          keyboard="numeric"
          sx={SHORT}
          helperText="A part with this many or fewer available is listed under Low stock."
          validate={quantity}
        />
      </Section>
    </SettingsForm>
  );
}
