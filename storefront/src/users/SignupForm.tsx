import type { Signup } from '@motorcycle-parts/shared/users/user-schemas';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { identity } from './identity.ts';
import { EmailField, NameField, PasswordField } from './SignInFields.tsx';
import { SignInFrame } from './SignInFrame.tsx';

export function SignupForm(): ReactElement {
  const form = useForm<Signup>();

  return (
    <SignInFrame
      form={form}
      send={identity.signUp}
      submitLabel="Sign Up"
      otherPage={{ question: 'Already have an account?', label: 'Log in', path: '/login' }}
    >
      <NameField form={form} name="name" />
      <EmailField form={form} name="email" />
      <PasswordField form={form} name="password" label="Password" isNew />
    </SignInFrame>
  );
}
