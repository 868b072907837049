import type { Login } from '@motorcycle-parts/shared/people/users/user-schemas';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { identity } from './identity.ts';
import { EmailField, ForgotPasswordLink, PasswordField } from './SignInFields.tsx';
import { SignInFrame } from './SignInFrame.tsx';

export function LoginForm(): ReactElement {
  const form = useForm<Login>();

  return (
    <SignInFrame
      form={form}
      send={identity.logIn}
      submitLabel="Login"
      otherPage={{ question: 'New here?', label: 'Create an account', path: '/signup' }}
    >
      <EmailField form={form} name="email" />
      <PasswordField form={form} name="password" label="Password" />
      <ForgotPasswordLink className="-mt-1 justify-self-end" />
    </SignInFrame>
  );
}
