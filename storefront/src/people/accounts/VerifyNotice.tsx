import type { Account } from '@motorcycle-parts/shared/platform/session/session';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { getQueryClient } from '../../platform/api/query-client.ts';
import { Button } from '../../platform/ui/Button.tsx';
import { ErrorText } from '../../platform/ui/Field.tsx';
import { identity } from './identity.ts';
import { NoMailWarning } from './NoMailWarning.tsx';

/** Asks again whenever the tab regains focus, as it does when the customer is back from her mail. */
export function VerifyNotice({ account: { email } }: { account: Account }): ReactNode {
  const user = useQuery({ queryKey: ['me', email], queryFn: identity.refreshUser }, getQueryClient()).data;
  const mail = useMutation({ mutationFn: identity.sendVerification }, getQueryClient());
  if (user?.emailVerified !== false) return null;

  return (
    <section className="panel grid gap-4 md:col-span-2">
      <h2 className="title text-2xl">Confirm your address</h2>
      <p role="status" className="wrap-anywhere">
        {mail.isSuccess
          ? `A new link is on its way to ${email}.`
          : `${email} is not confirmed yet. The link in our mail shows us that news of your orders reaches you.`}
        {mail.isSuccess && <NoMailWarning />}
      </p>
      <Button
        look="outline"
        loading={mail.isPending}
        onClick={() => mail.mutate()}
        className="sm:justify-self-start"
      >
        Send a new link
      </Button>
      <ErrorText>{mail.error?.message}</ErrorText>
    </section>
  );
}
