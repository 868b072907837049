import { DATA_FILE_NAME, dataFilePath } from '@motorcycle-parts/shared/people/personal-data/data-file';
import type { ErasureStanding } from '@motorcycle-parts/shared/people/personal-data/personal-data-schemas';
import { api, apiResponse } from '@motorcycle-parts/shared/platform/api/client';
import { formatDate, formatDay } from '@motorcycle-parts/shared/platform/locale/locale';
import type { Account } from '@motorcycle-parts/shared/platform/session/session';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useState } from 'react';
import { DownloadButton } from '../../platform/api/DownloadButton.tsx';
import { getQueryClient } from '../../platform/api/query-client.ts';
import { Button } from '../../platform/ui/Button.tsx';
import { ConfirmDialog } from '../../platform/ui/ConfirmDialog.tsx';
import { ErrorText } from '../../platform/ui/Field.tsx';

function Obstacles({ standing }: { standing: ErasureStanding | undefined }): ReactNode {
  if (!standing?.obstacles.length) return null;
  return (
    <div className="callout">
      <p className="font-semibold">We can erase you once this is settled:</p>
      <ul className="list-disc pl-5">
        {standing.obstacles.map(({ message }) => (
          <li key={message}>{message}</li>
        ))}
      </ul>
    </div>
  );
}

export function YourData({ account: { email } }: { account: Account }): ReactElement {
  const [isAsking, setAsking] = useState(false);
  const { data: standing, refetch } = useQuery(
    { queryKey: ['erasure', email], queryFn: () => api<ErasureStanding>('/me/erasure') },
    getQueryClient(),
  );
  const change = useMutation(
    {
      mutationFn: (method: 'POST' | 'DELETE') => api(`/user/erase/${encodeURIComponent(email)}`, { method }),
      onSuccess: () => refetch().then(() => setAsking(false)),
    },
    getQueryClient(),
  );
  const request = standing?.request;
  const failure = <ErrorText>{change.error?.message}</ErrorText>;

  return (
    <section className="panel grid gap-4 md:col-span-2">
      <h2 className="title text-2xl">Your data</h2>
      <p aria-live="polite">
        {request
          ? `You asked on ${formatDate(request.askedAt)} to be erased. We will do so, or tell you why we cannot, by ${formatDay(request.dueOn)}.`
          : 'You can download what we hold about you, or ask us to erase it along with your account.'}
      </p>
      {request && <Obstacles standing={standing} />}
      <div className="flex flex-col gap-3 sm:flex-row">
        <DownloadButton
          small={false}
          look="outline"
          fileName={DATA_FILE_NAME}
          fetchFile={() => apiResponse(dataFilePath(email))}
        >
          Download my data
        </DownloadButton>
        <Button
          look="outline"
          loading={change.isPending && !isAsking}
          onClick={() => (request ? change.mutate('DELETE') : setAsking(true))}
        >
          {request ? 'Take back my request' : 'Ask to be erased'}
        </Button>
      </div>
      {!isAsking && failure}
      {isAsking && (
        <ConfirmDialog
          title="Ask to be erased?"
          keep="Keep my account"
          confirm="Send my request"
          loading={change.isPending}
          onConfirm={() => change.mutate('POST')}
          onClose={() => setAsking(false)}
        >
          <p>
            Within a month we will delete your account, reviews and saved things, and take your details off
            your orders. The law makes us keep your invoices. Download what you need first, as you will no
            longer be able to log in.
          </p>
          <Obstacles standing={standing} />
          {failure}
        </ConfirmDialog>
      )}
    </section>
  );
}
