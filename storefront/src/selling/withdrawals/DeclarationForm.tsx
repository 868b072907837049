import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import type { Declaration } from '@motorcycle-parts/shared/selling/withdrawals/withdrawal-schemas';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { EmailField, NameField } from '../../people/accounts/SignInFields.tsx';
import { Button } from '../../platform/ui/Button.tsx';
import { Field } from '../../platform/ui/Field.tsx';
import { bind, filled } from '../../platform/ui/forms.ts';

interface Props {
  values: Declaration;
  onSubmit: (declaration: Declaration) => void;
}

export function DeclarationForm({ values, onSubmit }: Props): ReactElement {
  const form = useForm({ defaultValues: values });
  return (
    <form noValidate onSubmit={form.handleSubmit(onSubmit)} className="grid gap-4">
      <NameField form={form} name="name" />
      <Field
        label="Order number"
        hint="It is in our mail about the order, such as 1001. If you cannot find it, say what you bought and when."
        autoComplete="off"
        maxLength={LIMITS.label}
        {...bind({ form, name: 'order' }, { validate: filled('Order number is Required') })}
      />
      <EmailField
        form={form}
        name="email"
        autoComplete="email"
        hint="The address that you ordered with. Your receipt goes there."
      />
      <Button type="submit" className="mt-1 sm:justify-self-start">
        Continue
      </Button>
    </form>
  );
}
