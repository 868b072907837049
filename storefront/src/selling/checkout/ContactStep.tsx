import { isEmail } from '@motorcycle-parts/shared/people/users/email';
import { loginAddress } from '@motorcycle-parts/shared/people/users/login-address';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import type { Account } from '@motorcycle-parts/shared/platform/session/session';
import type { ReactElement } from 'react';
import { useFormContext } from 'react-hook-form';
import { Field } from '../../platform/ui/Field.tsx';
import { bind, filled } from '../../platform/ui/forms.ts';
import type { CheckoutValues } from './checkout-values.ts';
import { PhoneField } from './PhoneField.tsx';
import { SignedOut, wasSignedOut } from './SignedOut.tsx';
import { Step } from './Step.tsx';

function emailProblem(email: string): string | undefined {
  if (!email.trim()) return 'Email is Required';
  if (!isEmail(email)) return 'Provide a valid Email';
}

export function ContactStep({ account }: { account: Account | null }): ReactElement {
  const form = useFormContext<CheckoutValues>();
  const aside = account ? (
    <p className="text-sm text-steel-700 wrap-anywhere">{account.email}</p>
  ) : (
    <p className="text-sm text-steel-700">
      Have an account?{' '}
      <a href={loginAddress('/checkout')} className="link">
        Log in
      </a>
    </p>
  );

  return (
    <Step title="Contact" aside={aside}>
      {!account && wasSignedOut() && <SignedOut />}
      {!account && (
        <Field
          label="Email"
          type="email"
          autoComplete="shipping email"
          required
          maxLength={LIMITS.email}
          hint="Your receipt and the link to your order go here."
          {...bind({ form, name: 'email' }, { validate: emailProblem })}
        />
      )}
      <div className="grid gap-4 sm:grid-cols-2">
        <Field
          label="Full name"
          autoComplete="shipping name"
          required
          maxLength={LIMITS.name}
          {...bind({ form, name: 'name' }, { validate: filled('Name is Required') })}
        />
        <PhoneField form={form} name="phone" autoComplete="shipping tel" />
      </div>
    </Step>
  );
}
