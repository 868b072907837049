import { api } from '@motorcycle-parts/shared/platform/api/client';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { withoutInvisibles } from '@motorcycle-parts/shared/platform/text/invisible';
import { type ReactElement, type SyntheticEvent, useState } from 'react';
import { Button } from '../../platform/ui/Button.tsx';
import { Field } from '../../platform/ui/Field.tsx';
import { Icon } from '../../platform/ui/Icon.tsx';

interface Props {
  partId: string;
  email: string;
  /** The part may have come back meanwhile. */
  onRefused: () => void;
}

export function RestockForm({ partId, email: known, onRefused }: Props): ReactElement {
  const [email, setEmail] = useState(known);
  const [sending, setSending] = useState(false);
  const [outcome, setOutcome] = useState<{ sentFor?: string; error?: string }>({});

  async function submit(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    setSending(true);
    try {
      await api(`/parts/${partId}/restock-alerts`, { method: 'POST', body: { email } });
      setOutcome({ sentFor: email });
    } catch (error) {
      setOutcome({ error: (error as Error).message });
      onRefused();
    }
    setSending(false);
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
        error={outcome.error}
        value={email}
        onChange={({ target }) => setEmail(withoutInvisibles(target.value))}
      />
      <Button type="submit" loading={sending}>
        <Icon name="bell-outline" />
        Tell me when it is back
      </Button>
      <p role="status" className="font-semibold text-success wrap-anywhere empty:sr-only">
        {outcome.sentFor && `We will write to ${outcome.sentFor} when it is back.`}
      </p>
    </form>
  );
}
