import { LIMITS } from '@motorcycle-parts/shared/api/limits';
import type { Login } from '@motorcycle-parts/shared/users/user-schemas';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { Field } from '../ui/Field.tsx';
import { EMAIL_RULES, PASSWORD_RULES } from './account-rules.ts';
import { ForgotPasswordLink } from './ForgotPasswordLink.tsx';
import { identity } from './identity.ts';
import { SignInFrame } from './SignInFrame.tsx';
import { useSignIn } from './use-sign-in.ts';

export function LoginForm(): ReactElement {
  const signIn = useSignIn();
  const { register, handleSubmit, formState } = useForm<Login>();
  const { errors } = formState;

  return (
    <SignInFrame
      signIn={signIn}
      onSubmit={handleSubmit((login) => signIn.attempt(() => identity.logIn(login)))}
      submitLabel="Login"
      otherPage={{ question: 'New here?', label: 'Create an account', path: '/signup' }}
    >
      <Field
        label="Email"
        type="email"
        autoComplete="username"
        maxLength={LIMITS.email}
        error={errors.email?.message}
        {...register('email', EMAIL_RULES)}
      />
      <Field
        label="Password"
        type="password"
        autoComplete="current-password"
        error={errors.password?.message}
        {...register('password', PASSWORD_RULES)}
      />
      <ForgotPasswordLink className="-mt-1 justify-self-end" />
    </SignInFrame>
  );
}
