import { ACCOUNT_PAGES } from '@motorcycle-parts/shared/people/users/account-pages';
import { normaliseEmail } from '@motorcycle-parts/shared/people/users/email';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { getQueryClient } from '../../platform/api/query-client.ts';
import { Button } from '../../platform/ui/Button.tsx';
import { ErrorText } from '../../platform/ui/Field.tsx';
import { Notice } from '../../platform/ui/Notice.tsx';
import { identity } from './identity.ts';
import { NoMailWarning } from './NoMailWarning.tsx';
import { EmailField } from './SignInFields.tsx';

export function ForgotPasswordForm(): ReactElement {
  const form = useForm<{ email: string }>();
  const reset = useMutation({ mutationFn: identity.askForReset }, getQueryClient());

  return (
    <form
      noValidate
      onSubmit={form.handleSubmit(({ email }) => reset.mutate(normaliseEmail(email)))}
      className="grid gap-4"
    >
      <EmailField form={form} name="email" />
      <Button type="submit" loading={reset.isPending} className="mt-1">
        Send the link
      </Button>
      <ErrorText>{reset.error?.message}</ErrorText>
      {reset.isSuccess && (
        <Notice>
          If {reset.variables} has an account, a link is on its way. It works for an hour. Look in your spam
          folder too.
          <NoMailWarning />
        </Notice>
      )}
      <a className="link justify-self-center" href={ACCOUNT_PAGES.login}>
        Back to login
      </a>
    </form>
  );
}
