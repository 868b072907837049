import { isEmail } from '@motorcycle-parts/shared/people/users/email';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import type { Declaration } from '@motorcycle-parts/shared/selling/withdrawals/withdrawal-schemas';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { Button } from '../../platform/ui/Button.tsx';
import { Field } from '../../platform/ui/Field.tsx';
import { bind, filled } from '../../platform/ui/forms.ts';

interface Props {
  values: Declaration;
  onSubmit: (declaration: Declaration) => void;
}

const isAddress = (email: string): true | string => isEmail(email) || 'Enter a valid e-mail address';

export function DeclarationForm({ values, onSubmit }: Props): ReactElement {
  const form = useForm({ defaultValues: values });
  return (
    <form noValidate onSubmit={form.handleSubmit(onSubmit)} className="grid gap-4">
      <Field
        label="Name"
        autoComplete="name"
        maxLength={LIMITS.name}
        {...bind({ form, name: 'name' }, { validate: filled('Enter your name') })}
      />
      <Field
        label="Order number"
        hint="It is in our mail about the order, such as 1001. If you cannot find it, say what you bought and when."
        autoComplete="off"
        maxLength={LIMITS.label}
        {...bind({ form, name: 'order' }, { validate: filled("Enter the order's number") })}
      />
      <Field
        label="Email"
        hint="The address that you ordered with. Your receipt goes there."
        type="email"
        autoComplete="email"
        maxLength={LIMITS.email}
        {...bind({ form, name: 'email' }, { validate: isAddress })}
      />
      <Button type="submit" className="mt-1 sm:justify-self-start">
        Continue
      </Button>
    </form>
  );
}
