import type {
  FactorOffer,
  FactorStatus,
  PasswordCheck,
  RecoveryCodes,
} from '@motorcycle-parts/shared/people/second-factor/factor-schemas';
import { addressAfterLogin } from '@motorcycle-parts/shared/people/users/login-address';
import { api } from '@motorcycle-parts/shared/platform/api/client';
import type { Account } from '@motorcycle-parts/shared/platform/session/session';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { getQueryClient } from '../../platform/api/query-client.ts';
import { leaveFor } from '../../platform/browser/navigation.ts';
import { Awaited } from '../../platform/ui/States.tsx';
import { toastFailure } from '../../platform/ui/Toasts.tsx';
import { AppSetup } from './AppSetup.tsx';
import { FactorSummary } from './FactorSummary.tsx';
import { PasswordStep } from './PasswordStep.tsx';
import { RecoveryCodeList } from './RecoveryCodeList.tsx';
import { Step } from './Step.tsx';

const PATH = '/me/second-factor';

const QUESTIONS = {
  renew: {
    title: 'New recovery codes',
    text: 'The ones that you have stop working.',
    submitLabel: 'Make new codes',
    path: `${PATH}/recovery-codes`,
  },
  off: {
    title: 'Switch off',
    text: 'Your password alone will then open your account. This signs out your other devices.',
    submitLabel: 'Switch off',
    path: `${PATH}/off`,
  },
};

/** At most one is set. With none, the summary shows. */
interface Stage {
  offer?: FactorOffer;
  question?: keyof typeof QUESTIONS;
  recoveryCodes?: string[];
}

function Stages({ email, from }: { email: string; from: string }): ReactElement {
  const [{ offer, question, recoveryCodes }, setStage] = useState<Stage>({});
  const status = useQuery(
    { queryKey: ['second-factor', email], queryFn: () => api<FactorStatus>(PATH) },
    getQueryClient(),
  );
  const start = useMutation(
    {
      mutationFn: () => api<FactorOffer>(`${PATH}/secret`, { method: 'POST' }),
      onSuccess: (answer) => setStage({ offer: answer }),
      onError: (error) => toastFailure(error),
    },
    getQueryClient(),
  );
  const close = (): void => setStage({});

  async function change(method: string, path: string, body: PasswordCheck): Promise<void> {
    // The status is read after a failure too, because a change whose answer was lost may have been made.
    const answer = await api<Partial<RecoveryCodes>>(path, { method, body }).finally(() => status.refetch());
    setStage({ recoveryCodes: answer.recoveryCodes });
  }

  if (recoveryCodes)
    return (
      <RecoveryCodeList email={email} codes={recoveryCodes} done={from ? () => leaveFor(from) : close} />
    );
  if (offer) return <AppSetup offer={offer} send={(setup) => change('PUT', PATH, setup)} cancel={close} />;
  if (question) {
    const { title, text, submitLabel, path } = QUESTIONS[question];
    return (
      <Step title={title}>
        <p>{text}</p>
        <PasswordStep
          submitLabel={submitLabel}
          send={(check) => change('POST', path, check)}
          cancel={close}
        />
      </Step>
    );
  }
  if (!status.data)
    return (
      <Awaited title="Your second factor could not be loaded" error={status.error} retry={status.refetch} />
    );
  return (
    <>
      <FactorSummary
        status={status.data}
        isStarting={start.isPending}
        startSetup={() => start.mutate()}
        ask={(asked) => setStage({ question: asked })}
      />
      {from && (status.data.on || !status.data.required) && (
        <a className="link justify-self-start" href={from}>
          Return to the back office
        </a>
      )}
    </>
  );
}

/** The back office sends its users here, with the screen that they came from. */
export function SecondFactor({ account }: { account: Account }): ReactElement {
  const from = addressAfterLogin(new URLSearchParams(location.search).get('from'), '');
  return (
    <div className="grid max-w-2xl gap-4">
      <Stages email={account.email} from={from} />
    </div>
  );
}
