import { ACCOUNT_MESSAGES } from '@motorcycle-parts/shared/users/account-messages';
import type { PasswordChange } from '@motorcycle-parts/shared/users/user-schemas';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { toast } from 'react-toastify/unstyled';
import { Button } from '../ui/Button.tsx';
import { ErrorText, Field } from '../ui/Field.tsx';
import { PASSWORD_HINT, PASSWORD_RULES } from './account-rules.ts';
import { ForgotPasswordLink } from './ForgotPasswordLink.tsx';
import { identity, useFirebaseInfo } from './identity.ts';

export function PasswordForm(): ReactElement {
  const { register, handleSubmit, setError, reset, formState } = useForm<PasswordChange>();
  const firebase = useFirebaseInfo();
  const { errors, isSubmitting } = formState;

  const submit = handleSubmit((change) =>
    identity.changePassword(change).then(
      () => {
        toast.success('Password changed');
        reset();
      },
      ({ message }: Error) => setError('root', { message }),
    ),
  );

  return (
    <form noValidate onSubmit={submit} className="panel grid gap-4">
      <h2 className="title text-2xl">Password</h2>
      <Field
        label="Current password"
        type="password"
        autoComplete="current-password"
        hint={firebase ? 'If you only ever log in with Google, you have no password here.' : undefined}
        error={errors.currentPassword?.message}
        {...register('currentPassword', { required: ACCOUNT_MESSAGES.passwordRequired })}
      />
      <Field
        label="New password"
        type="password"
        autoComplete="new-password"
        hint={`${PASSWORD_HINT} Your other devices will be signed out.`}
        error={errors.newPassword?.message}
        {...register('newPassword', PASSWORD_RULES)}
      />
      <Button type="submit" look="outline" loading={isSubmitting} className="sm:justify-self-start">
        Change password
      </Button>
      <ErrorText>{errors.root?.message}</ErrorText>
      <ForgotPasswordLink className="justify-self-start" />
    </form>
  );
}
