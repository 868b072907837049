import type { Signup } from '@motorcycle-parts/shared/people/users/user-schemas';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { EmailField, NameField, PasswordField } from './SignInFields.tsx';
import { SignInFrame } from './SignInFrame.tsx';
import { signUpOnce } from './sign-up-once.ts';

export function SignupForm(): ReactElement {
  const form = useForm<Signup>();

  return (
    <SignInFrame
      form={form}
      send={signUpOnce}
      submitLabel="Sign Up"
      otherPage={{ question: 'Already have an account?', label: 'Log in', path: '/login' }}
    >
      <NameField form={form} name="name" />
      <EmailField form={form} name="email" />
      <PasswordField form={form} name="password" label="Password" isNew />
    </SignInFrame>
  );
}
