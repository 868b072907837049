import { describeBike } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import { api } from '@motorcycle-parts/shared/platform/api/client';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, type SyntheticEvent, useState } from 'react';
import { useChosenBike } from '../../catalogue/garage/use-garage.ts';
import { useAccount } from '../../people/sessions/use-account.ts';
import { getQueryClient } from '../../platform/api/query-client.ts';
import { Button } from '../../platform/ui/Button.tsx';
import { Dialog } from '../../platform/ui/Dialog.tsx';
import { ErrorText, Field, TextArea } from '../../platform/ui/Field.tsx';

interface Props {
  /** The numbers that she asks about, as she wrote them. */
  lines: string[];
  onSent: (email: string) => void;
}

type Values = Record<string, FormDataEntryValue>;

function oneLine(text: string): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .slice(0, LIMITS.search)
    .replace(/\p{Cs}/gu, '');
}

function EnquiryForm({ lines, onSent }: Props): ReactElement {
  const account = useAccount();
  const bike = useChosenBike();
  const { mutate, error, isPending } = useMutation(
    {
      mutationFn: (values: Values) =>
        api('/enquiries', { method: 'POST', body: { ...values, lines: lines.map(oneLine) } }),
      onSuccess: (_answer, { email }) => onSent(account?.email ?? String(email)),
    },
    getQueryClient(),
  );

  function submit(event: SyntheticEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (!isPending) mutate(Object.fromEntries(new FormData(event.currentTarget)));
  }

  return (
    <form onSubmit={submit} className="grid gap-4">
      <p>We may be able to get what is not listed. You will have our answer by mail.</p>
      <p className="line-clamp-6 rounded bg-paper px-3 py-2 font-mono text-sm whitespace-pre-line wrap-anywhere">
        {lines.map(oneLine).join('\n')}
      </p>
      {!account && (
        <div className="grid gap-4 sm:grid-cols-2">
          <Field
            data-autofocus
            label="Name"
            autoComplete="name"
            maxLength={LIMITS.name}
            name="name"
            required
          />
          <Field
            label="Email"
            type="email"
            autoComplete="email"
            maxLength={LIMITS.email}
            name="email"
            required
          />
        </div>
      )}
      <Field
        data-autofocus
        label="Bike (optional)"
        maxLength={LIMITS.search}
        name="bike"
        defaultValue={bike ? describeBike(bike) : ''}
      />
      <TextArea label="Message (optional)" rows={3} maxLength={LIMITS.comment} name="message" />
      <ErrorText>{error?.message}</ErrorText>
      <Button type="submit" loading={isPending} className="sm:justify-self-end">
        Send enquiry
      </Button>
    </form>
  );
}

export function EnquiryButton({ lines, onSent }: Props): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const numbers = lines.length === 1 ? 'the unknown number' : `${lines.length} unknown numbers`;
  return (
    <>
      <Button look="quiet" small onClick={() => setOpen(true)}>
        Ask about {numbers}
      </Button>
      {isOpen && (
        <Dialog title={`Ask about ${numbers}`} onClose={() => setOpen(false)}>
          <EnquiryForm
            lines={lines}
            onSent={(email) => {
              setOpen(false);
              onSent(email);
            }}
          />
        </Dialog>
      )}
    </>
  );
}
