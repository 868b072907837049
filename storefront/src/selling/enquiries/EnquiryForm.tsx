import { describeBike } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { api } from '@motorcycle-parts/shared/platform/api/client';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import type { NewEnquiry } from '@motorcycle-parts/shared/selling/enquiries/enquiry-schemas';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useChosenBike } from '../../catalogue/garage/use-garage.ts';
import { EmailField, NameField } from '../../people/accounts/SignInFields.tsx';
import { useAccount } from '../../people/sessions/use-account.ts';
import { getQueryClient } from '../../platform/api/query-client.ts';
import { Button } from '../../platform/ui/Button.tsx';
import { ErrorText, Field, TextArea } from '../../platform/ui/Field.tsx';
import { bind, filled } from '../../platform/ui/forms.ts';

interface Props {
  about: Partial<Pick<NewEnquiry, 'partId' | 'lines' | 'diagram'>>;
  /** By default the chosen one. */
  bike?: KnownBike | null;
  onSent: (email: string) => void;
  /** Says what she asks about. */
  children: ReactNode;
}

type Values = Record<'message' | 'name' | 'email' | 'bike' | 'vin', string>;

export function oneLine(text: string): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .slice(0, LIMITS.search)
    .replace(/\p{Cs}/gu, '');
}

export function EnquiryForm({ about, bike: named, onSent, children }: Props): ReactElement {
  const account = useAccount();
  const chosen = useChosenBike();
  const bike = named ?? chosen;
  // A number that the shop does not list is a question in itself, and a part that it sells is not.
  const needsQuestion = !about.lines?.length;
  const form = useForm<Values>();
  const { mutate, error, isPending } = useMutation(
    {
      mutationFn: (values: Values) =>
        api('/enquiries', {
          method: 'POST',
          body: { ...values, ...about, lines: about.lines?.map(oneLine) },
        }),
      onSuccess: (_answer, { email }) => onSent(account?.email ?? email),
    },
    getQueryClient(),
  );

  return (
    <form
      noValidate
      onSubmit={form.handleSubmit((values) => isPending || mutate(values))}
      className="grid gap-4"
    >
      {children}
      {needsQuestion && (
        <TextArea
          data-autofocus
          required
          label="Your question"
          rows={3}
          maxLength={LIMITS.comment}
          {...bind({ form, name: 'message' }, { validate: filled('Question is Required') })}
        />
      )}
      {!account && (
        <div className="grid gap-4 sm:grid-cols-2">
          <NameField data-autofocus form={form} name="name" />
          <EmailField form={form} name="email" autoComplete="email" />
        </div>
      )}
      <div className="grid gap-4 sm:grid-cols-2">
        <Field
          data-autofocus
          label="Bike (optional)"
          maxLength={LIMITS.search}
          {...form.register('bike', { value: bike ? describeBike(bike) : '' })}
        />
        <Field
          label="VIN or frame number (optional)"
          hint="Usually on the steering head."
          autoCapitalize="characters"
          autoCorrect="off"
          spellCheck={false}
          maxLength={LIMITS.vin}
          {...form.register('vin')}
        />
      </div>
      {!needsQuestion && (
        <TextArea
          label="Message (optional)"
          rows={3}
          maxLength={LIMITS.comment}
          {...form.register('message')}
        />
      )}
      <ErrorText>{error?.message}</ErrorText>
      <Button type="submit" loading={isPending}>
        Send enquiry
      </Button>
    </form>
  );
}
