import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { withoutInvisibles } from '@motorcycle-parts/shared/platform/text/invisible';
import { customersCountries } from '@motorcycle-parts/shared/selling/delivery/customers-countries';
import type { ReactElement } from 'react';
import type { FieldValues } from 'react-hook-form';
import { getQueryClient } from '../../platform/api/query-client.ts';
import { useShopInfo } from '../../platform/settings/use-shop-info.ts';
import { Field } from '../../platform/ui/Field.tsx';
import { type Bound, bind } from '../../platform/ui/forms.ts';

/** Every country's numbering plan, which is fetched only once someone comes to a phone's field. */
const PHONE_RULES = {
  queryKey: ['phone-rules'],
  queryFn: async () => (await import('@motorcycle-parts/shared/platform/places/phone')).phoneProblem,
  staleTime: Number.POSITIVE_INFINITY,
};

export function PhoneField<Values extends FieldValues>({
  form,
  name,
  ...rest
}: Bound<Values> & { hint?: string; autoComplete?: string }): ReactElement {
  const countries = customersCountries(useShopInfo().data);

  async function validate(phone: string): Promise<string | undefined> {
    if (!withoutInvisibles(phone)) return 'Phone is Required';
    // If the rules cannot be loaded, the number is accepted, so that a failed download does not cost an order.
    const problem = await getQueryClient()
      .query(PHONE_RULES)
      .catch(() => undefined);
    return problem?.(phone, countries);
  }

  return (
    <Field
      label="Phone"
      type="tel"
      autoComplete="tel"
      required
      maxLength={LIMITS.phone}
      onFocus={() =>
        getQueryClient()
          .query(PHONE_RULES)
          .catch(() => undefined)
      }
      {...rest}
      {...bind({ form, name }, { validate })}
    />
  );
}
