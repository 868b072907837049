import { ACCOUNT_MESSAGES } from '@motorcycle-parts/shared/people/users/account-messages';
import { ACCOUNT_PAGES } from '@motorcycle-parts/shared/people/users/account-pages';
import { isEmail } from '@motorcycle-parts/shared/people/users/email';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import type { ComponentProps, ReactElement } from 'react';
import type { FieldValues } from 'react-hook-form';
import { Field } from '../../platform/ui/Field.tsx';
import { type Bound, bind, filled } from '../../platform/ui/forms.ts';

/** What a form may say otherwise than the login does. */
type Wording = Partial<Pick<ComponentProps<typeof Field>, 'label' | 'hint' | 'autoComplete'>>;

export function NameField<Values extends FieldValues>({
  form,
  name,
  ...wording
}: Bound<Values> & Wording): ReactElement {
  const rules = { validate: filled(ACCOUNT_MESSAGES.nameRequired) };
  return (
    <Field
      label="Name"
      autoComplete="name"
      required
      maxLength={LIMITS.name}
      {...wording}
      {...bind({ form, name }, rules)}
    />
  );
}

export function EmailField<Values extends FieldValues>({
  form,
  name,
  ...wording
}: Bound<Values> & Wording): ReactElement {
  const rules = {
    required: ACCOUNT_MESSAGES.emailRequired,
    validate: (email: string): true | string => isEmail(email) || ACCOUNT_MESSAGES.emailInvalid,
  };
  return (
    <Field
      label="Email"
      type="email"
      autoComplete="username"
      required
      maxLength={LIMITS.email}
      {...wording}
      {...bind({ form, name }, rules)}
    />
  );
}

interface PasswordProps {
  label: string;
  /** True where the user chooses a password, and false where she enters the one that she has. */
  isNew?: boolean;
}

/** It has no maxLength, which would cut a pasted password short unseen. The server says if it is too long. */
export function PasswordField<Values extends FieldValues>({
  label,
  isNew,
  ...field
}: Bound<Values> & PasswordProps): ReactElement {
  const input = bind(field, {
    required: ACCOUNT_MESSAGES.passwordRequired,
    minLength: { value: LIMITS.passwordMin, message: ACCOUNT_MESSAGES.passwordShort },
  });
  return (
    <Field
      label={label}
      type="password"
      autoComplete={isNew ? 'new-password' : 'current-password'}
      hint={isNew && !input.error ? `At least ${LIMITS.passwordMin} characters.` : undefined}
      {...input}
    />
  );
}

export function ForgotPasswordLink({ className = '' }: { className?: string }): ReactElement {
  return (
    <a className={`link text-sm ${className}`} href={ACCOUNT_PAGES.forgotPassword}>
      Forgot your password?
    </a>
  );
}
