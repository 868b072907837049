import { ACCOUNT_PAGES } from '@motorcycle-parts/shared/users/account-pages';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { Button } from '../ui/Button.tsx';
import { ErrorText, Field } from '../ui/Field.tsx';
import { Notice } from '../ui/Notice.tsx';
import { PASSWORD_HINT, PASSWORD_RULES } from './account-rules.ts';
import { resetPassword } from './built-in-accounts.ts';
import { INCOMPLETE_LINK, useLinkToken } from './use-link-token.ts';
import { useSignIn } from './use-sign-in.ts';

function NewPassword({ token }: { token: string }): ReactElement {
  const { attempt, busy, error } = useSignIn();
  const { register, handleSubmit, formState } = useForm<{ password: string }>();
  const { errors } = formState;

  return (
    <form
      noValidate
      onSubmit={handleSubmit(({ password }) => attempt(() => resetPassword(token, password)))}
      className="grid gap-4"
    >
      <Field
        label="New password"
        type="password"
        autoComplete="new-password"
        hint={errors.password ? undefined : PASSWORD_HINT}
        error={errors.password?.message}
        {...register('password', PASSWORD_RULES)}
      />
      <Button type="submit" loading={busy} className="mt-1">
        Save and log in
      </Button>
      <ErrorText>{error}</ErrorText>
    </form>
  );
}

export function ResetPasswordForm(): ReactElement {
  const token = useLinkToken();
  return (
    <div className="grid gap-4">
      {token ? <NewPassword key={token} token={token} /> : <Notice>{INCOMPLETE_LINK}</Notice>}
      <a className="link justify-self-center" href={ACCOUNT_PAGES.forgotPassword}>
        Ask for a new link
      </a>
    </div>
  );
}
