import { api } from '@motorcycle-parts/shared/platform/api/client';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { withoutInvisibles } from '@motorcycle-parts/shared/platform/text/invisible';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, type SyntheticEvent, useState } from 'react';
import { getQueryClient } from '../../platform/api/query-client.ts';
import { Button } from '../../platform/ui/Button.tsx';
import { Field } from '../../platform/ui/Field.tsx';
import { Icon } from '../../platform/ui/Icon.tsx';

interface Props {
  partId: string;
  email: string;
}

export function RestockForm({ partId, email: known }: Props): ReactElement {
  const [email, setEmail] = useState(known);
  const request = useMutation(
    {
      mutationFn: (address: string) =>
        api(`/parts/${partId}/restock-alerts`, { method: 'POST', body: { email: address } }),
      // The server refuses when the part has come back meanwhile, and the page should then offer it.
      onError: () => void getQueryClient().invalidateQueries({ queryKey: ['parts'] }),
    },
    getQueryClient(),
  );

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    request.mutate(email);
  }

  return (
    <form onSubmit={submit} className="grid gap-3 rounded-lg bg-paper p-4 noscript:hidden">
      <Field
        label="Email"
        type="email"
        autoComplete="email"
        required
        maxLength={LIMITS.email}
        hint="You get one mail, and then we forget the request."
        error={request.error?.message}
        value={email}
        onChange={({ target }) => setEmail(withoutInvisibles(target.value))}
      />
      <Button type="submit" loading={request.isPending}>
        <Icon name="bell-outline" />
        Tell me when it is back
      </Button>
      <p role="status" className="font-semibold text-success wrap-anywhere empty:sr-only">
        {request.isSuccess && `We will write to ${request.variables} when it is back.`}
      </p>
    </form>
  );
}
