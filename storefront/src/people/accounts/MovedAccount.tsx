import { ACCOUNT_MESSAGES } from '@motorcycle-parts/shared/people/users/account-messages';
import { normaliseEmail } from '@motorcycle-parts/shared/people/users/email';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { getQueryClient } from '../../platform/api/query-client.ts';
import { Button } from '../../platform/ui/Button.tsx';
import { ErrorText } from '../../platform/ui/Field.tsx';
import { Notice } from '../../platform/ui/Notice.tsx';
import { identity } from './identity.ts';
import { NoMailWarning } from './NoMailWarning.tsx';

/** Offers the link by which a customer of the previous shop takes over her imported account. */
export function MovedAccount({ email }: { email: string }): ReactElement {
  const link = useMutation({ mutationFn: identity.askForReset }, getQueryClient());
  if (link.isSuccess)
    return (
      <Notice>
        A link is on its way to {link.variables}. It works for an hour. Look in your spam folder too.
        <NoMailWarning />
      </Notice>
    );
  return (
    <>
      <Notice>{ACCOUNT_MESSAGES.accountMoved}</Notice>
      <Button autoFocus loading={link.isPending} onClick={() => link.mutate(normaliseEmail(email))}>
        Mail me the link
      </Button>
      <ErrorText>{link.error?.message}</ErrorText>
    </>
  );
}
