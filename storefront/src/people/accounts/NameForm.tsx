import type { Account } from '@motorcycle-parts/shared/platform/session/session';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { toast } from 'react-toastify/unstyled';
import { Button } from '../../platform/ui/Button.tsx';
import { ErrorText, Field } from '../../platform/ui/Field.tsx';
import { identity } from './identity.ts';
import { NameField } from './SignInFields.tsx';

export function NameForm({ account }: { account: Account }): ReactElement {
  const form = useForm({ values: { name: account.name } });
  const { errors, isSubmitting } = form.formState;

  const submit = form.handleSubmit(({ name }) =>
    identity.changeName(name).then(
      () => toast.success('Name updated'),
      ({ message }: Error) => form.setError('root', { message }),
    ),
  );

  return (
    <form noValidate onSubmit={submit} className="panel grid gap-4">
      <h2 className="title text-2xl">Your details</h2>
      <NameField form={form} name="name" />
      <Field label="Email" value={account.email} readOnly />
      <Button type="submit" loading={isSubmitting} className="sm:justify-self-start">
        Save name
      </Button>
      <ErrorText>{errors.root?.message}</ErrorText>
    </form>
  );
}
