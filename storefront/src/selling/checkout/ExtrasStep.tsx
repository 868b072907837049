import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { addressLines } from '@motorcycle-parts/shared/selling/delivery/address-lines';
import type { Standing } from '@motorcycle-parts/shared/selling/trade/trade-schemas';
import type { ReactElement, ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { Checkbox } from '../../platform/ui/Checkbox.tsx';
import { Field, TextArea } from '../../platform/ui/Field.tsx';
import { BillingFields } from '../delivery/AddressFields.tsx';
import type { CheckoutValues } from './checkout-values.ts';

interface Props {
  name: 'hasBilling' | 'isBusiness' | 'hasNote';
  label: string;
  children: ReactNode;
}

function Extra({ name, label, children }: Props): ReactElement {
  const { register, control } = useFormContext<CheckoutValues>();
  const isOpen = useWatch({ control, name });
  return (
    <div>
      <Checkbox {...register(name)}>{label}</Checkbox>
      {isOpen && <div className="mt-1 mb-4 ml-2.5 border-l-2 border-steel-100 pl-5">{children}</div>}
    </div>
  );
}

/** What most customers leave out, each behind a tick. */
export function ExtrasStep({ collects, standing }: { collects: boolean; standing?: Standing }): ReactElement {
  const { register, control } = useFormContext<CheckoutValues>();
  const hasBilling = useWatch({ control, name: 'hasBilling' });
  const usualAddress = standing?.billingAddress;
  const lacksAddress = collects && !usualAddress;
  return (
    <fieldset className="-my-3 min-w-0">
      <legend className="sr-only">Optional details</legend>
      {standing?.trade && (
        <div className="my-3">
          <Field
            label="Your reference (optional)"
            hint="Such as a job number. It goes on the packing slip, the invoice and your statement."
            autoComplete="off"
            maxLength={LIMITS.label}
            {...register('reference')}
          />
        </div>
      )}
      <Extra
        name="hasBilling"
        label={lacksAddress ? 'Add an invoice address' : 'Use a different invoice address'}
      >
        <BillingFields nameLabel="Name on the invoice" />
      </Extra>
      {usualAddress && !hasBilling && (
        <p className="-mt-1 mb-1 ml-8 text-sm text-steel-700 wrap-anywhere">
          We invoice {addressLines(usualAddress).join(', ')}.
        </p>
      )}
      <Extra name="isBusiness" label="Add a company or VAT number">
        <div className="grid gap-4 sm:grid-cols-2">
          <Field
            label="Company"
            autoComplete="billing organization"
            maxLength={LIMITS.name}
            {...register('company')}
          />
          <Field
            label="VAT number"
            autoCapitalize="characters"
            spellCheck={false}
            maxLength={LIMITS.vatNumber}
            {...register('vatNumber')}
          />
        </div>
        {lacksAddress && (
          <p className="mt-2 text-sm text-steel-700">A full VAT invoice also needs your invoice address.</p>
        )}
      </Extra>
      <Extra name="hasNote" label="Add a note">
        <TextArea label="Note to the shop" rows={3} maxLength={LIMITS.note} {...register('note')} />
      </Extra>
    </fieldset>
  );
}
