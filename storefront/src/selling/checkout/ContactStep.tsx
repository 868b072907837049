import { loginAddress } from '@motorcycle-parts/shared/people/users/login-address';
import type { Account } from '@motorcycle-parts/shared/platform/session/session';
import type { ReactElement } from 'react';
import { useFormContext } from 'react-hook-form';
import { EmailField, NameField } from '../../people/accounts/SignInFields.tsx';
import { PhoneField } from '../delivery/PhoneField.tsx';
import type { CheckoutValues } from './checkout-values.ts';
import { SignedOut, wasSignedOut } from './SignedOut.tsx';
import { Step } from './Step.tsx';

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
        <EmailField
          form={form}
          name="email"
          autoComplete="shipping email"
          hint="Your receipt and the link to your order go here."
        />
      )}
      <div className="grid gap-4 sm:grid-cols-2">
        <NameField form={form} name="name" label="Full name" autoComplete="shipping name" />
        <PhoneField form={form} name="phone" autoComplete="shipping tel" />
      </div>
    </Step>
  );
}
