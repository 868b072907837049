import { LIMITS } from '@motorcycle-parts/shared/api/limits';
import type { Signup } from '@motorcycle-parts/shared/users/user-schemas';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { Field } from '../ui/Field.tsx';
import { EMAIL_RULES, NAME_RULES, PASSWORD_HINT, PASSWORD_RULES } from './account-rules.ts';
import { identity } from './identity.ts';
import { SignInFrame } from './SignInFrame.tsx';
import { useSignIn } from './use-sign-in.ts';

export function SignupForm(): ReactElement {
  const signIn = useSignIn();
  const { register, handleSubmit, formState } = useForm<Signup>();
  const { errors } = formState;

  return (
    <SignInFrame
      signIn={signIn}
      onSubmit={handleSubmit((signup) => signIn.attempt(() => identity.signUp(signup)))}
      submitLabel="Sign Up"
      otherPage={{ question: 'Already have an account?', label: 'Log in', path: '/login' }}
    >
      <Field
        label="Name"
        autoComplete="name"
        maxLength={LIMITS.name}
        error={errors.name?.message}
        {...register('name', NAME_RULES)}
      />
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
        autoComplete="new-password"
        hint={errors.password ? undefined : PASSWORD_HINT}
        error={errors.password?.message}
        {...register('password', PASSWORD_RULES)}
      />
    </SignInFrame>
  );
}
