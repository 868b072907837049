import { useMutation } from '@tanstack/react-query';
import type { ComponentProps, ReactElement } from 'react';
import { Button } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import { toastFailure } from '../ui/Toasts.tsx';
import { getQueryClient } from './query-client.ts';

interface Props extends ComponentProps<typeof Button> {
  fileName: string;
  fetchFile: () => Promise<Response>;
}

/** A plain link could not carry the token, so the file is fetched and then saved. */
export function DownloadButton({ fileName, fetchFile, children, ...button }: Props): ReactElement {
  async function download(): Promise<void> {
    const href = URL.createObjectURL(await (await fetchFile()).blob());
    Object.assign(document.createElement('a'), { href, download: fileName }).click();
    URL.revokeObjectURL(href);
  }

  const { mutate, isPending } = useMutation(
    { mutationFn: download, onError: (error) => toastFailure(error) },
    getQueryClient(),
  );
  return (
    <Button small {...button} loading={isPending} onClick={() => mutate()}>
      <Icon name="download" />
      {children}
    </Button>
  );
}
