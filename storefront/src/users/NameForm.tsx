import { LIMITS } from '@motorcycle-parts/shared/api/limits';
import type { Account } from '@motorcycle-parts/shared/users/session';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { toast } from 'react-toastify/unstyled';
import { Button } from '../ui/Button.tsx';
import { ErrorText, Field } from '../ui/Field.tsx';
import { NAME_RULES } from './account-rules.ts';
import { identity } from './identity.ts';

export function NameForm({ account }: { account: Account }): ReactElement {
  const { register, handleSubmit, setError, formState } = useForm({ values: { name: account.name } });
  const { errors, isSubmitting } = formState;

  const submit = handleSubmit(({ name }) =>
    identity.changeName(name).then(
      () => toast.success('Name updated'),
      ({ message }: Error) => setError('root', { message }),
    ),
  );

  return (
    <form noValidate onSubmit={submit} className="panel grid gap-4">
      <h2 className="title text-2xl">Your details</h2>
      <Field
        label="Name"
        autoComplete="name"
        maxLength={LIMITS.name}
        error={errors.name?.message}
        {...register('name', NAME_RULES)}
      />
      <Field label="Email" value={account.email} readOnly />
      <Button type="submit" loading={isSubmitting} className="sm:justify-self-start">
        Save name
      </Button>
      <ErrorText>{errors.root?.message}</ErrorText>
    </form>
  );
}
