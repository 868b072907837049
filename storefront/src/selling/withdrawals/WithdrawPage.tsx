import { api } from '@motorcycle-parts/shared/platform/api/client';
import { formatMoment } from '@motorcycle-parts/shared/platform/locale/locale';
import type { Declaration, Declared } from '@motorcycle-parts/shared/selling/withdrawals/withdrawal-schemas';
import { declarationWords } from '@motorcycle-parts/shared/selling/withdrawals/withdrawal-wording';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useState } from 'react';
import { getQueryClient } from '../../platform/api/query-client.ts';
import { useShopInfo } from '../../platform/settings/use-shop-info.ts';
import { Button } from '../../platform/ui/Button.tsx';
import { Facts } from '../../platform/ui/Facts.tsx';
import { ErrorText } from '../../platform/ui/Field.tsx';
import { Notice } from '../../platform/ui/Notice.tsx';
import { DeclarationForm } from './DeclarationForm.tsx';

/** The link on an order's page fills in the form. */
function detailsInAddress(): Declaration {
  const {
    name = '',
    order = '',
    email = '',
  } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  return { name, order, email };
}

function takeFocus(heading: HTMLElement | null): void {
  heading?.focus();
}

interface StepProps {
  title: string;
  declaration: Declaration;
  received?: string;
  children: ReactNode;
}

function Step({ title, declaration: { name, order, email }, received, children }: StepProps): ReactElement {
  const facts = { Name: name, Email: email, ...(received && { Received: received }) };
  return (
    <div className="grid gap-5 wrap-anywhere">
      <h2 key={title} ref={takeFocus} tabIndex={-1} className="title text-3xl outline-none">
        {title}
      </h2>
      <div className="panel">
        <p className="mb-3 text-lg font-semibold">{declarationWords(order)}</p>
        <Facts facts={facts} />
      </div>
      {children}
    </div>
  );
}

const BUTTONS = 'flex flex-col gap-3 sm:flex-row print:hidden';

export function WithdrawPage(): ReactElement {
  const shop = useShopInfo().data;
  const [declaration, setDeclaration] = useState(detailsInAddress);
  const [isTyping, setTyping] = useState(true);
  const send = useMutation(
    { mutationFn: () => api<Declared>('/withdrawals', { method: 'POST', body: declaration }) },
    getQueryClient(),
  );

  function review(typed: Declaration): void {
    setDeclaration(typed);
    setTyping(false);
    send.reset();
  }

  if (isTyping) return <DeclarationForm values={declaration} onSubmit={review} />;
  const change = (
    <Button look="quiet" onClick={() => setTyping(true)}>
      {send.data ? 'Correct a detail' : 'Change details'}
    </Button>
  );
  if (!send.data) {
    return (
      <Step title="Check, then confirm" declaration={declaration}>
        <div className={BUTTONS}>
          <Button loading={send.isPending} onClick={() => send.mutate()}>
            Confirm withdrawal
          </Button>
          {change}
        </div>
        <ErrorText>
          {send.error && `${send.error.message} You can also withdraw by e-mail or letter.`}
        </ErrorText>
      </Step>
    );
  }
  return (
    <Step
      title="We have your withdrawal"
      declaration={declaration}
      received={formatMoment(send.data.receivedAt, shop?.timeZone)}
    >
      <Notice>
        {shop?.sendsMail === false
          ? 'This shop has not set up its mail yet, so no receipt can reach you. Please print this page.'
          : 'If that number and address belong to the same order, a receipt is on its way. If none comes, one of them may be mistyped. We have kept your withdrawal all the same and will look for the order, but correcting it is quicker.'}
      </Notice>
      <div className={BUTTONS}>
        <Button look="outline" onClick={() => print()}>
          Print this page
        </Button>
        {change}
      </div>
    </Step>
  );
}
