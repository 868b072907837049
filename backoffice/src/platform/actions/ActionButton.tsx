import DownloadIcon from '@mui/icons-material/FileDownloadOutlined';
import { Button, type ButtonProps } from '@mui/material';
import { useMutation } from '@tanstack/react-query';
import { type ComponentProps, type ReactElement, useState } from 'react';
import { Confirm, useDataProvider, useNotify, useRefresh } from 'react-admin';
import type { ShopProvider } from '../api/data-provider.ts';
import { useDone } from './use-done.ts';

export type Asking = Pick<ComponentProps<typeof Confirm>, 'title' | 'content' | 'confirm' | 'cancel'>;

interface Props extends ButtonProps {
  run: () => Promise<unknown>;
  /** The notification after a success. */
  done: string;
  /** Where to go after a success, if this page has nothing left to show. */
  next?: string;
  /** The question to confirm first. */
  ask?: Asking;
}

/** Makes a button the screen's main one. */
export const MAIN = { variant: 'contained', color: 'primary' } as const;

/** Calls the data provider, says how it went, and refreshes what is on screen. */
export function ActionButton({ run, done, next, ask, ...button }: Props): ReactElement {
  const [isAsking, setAsking] = useState(false);
  const finish = useDone();
  const notify = useNotify();
  const refresh = useRefresh();
  const { mutate, isPending } = useMutation({
    mutationFn: () => run(),
    onSuccess: () => finish(done, next),
    onError(error) {
      notify(`Failed Operation\n${error.message}`, { type: 'error', multiLine: true });
      // A refusal usually means that the screen is out of date.
      refresh();
    },
    onSettled: () => setAsking(false),
  });

  return (
    <>
      <Button loading={isPending && !ask} onClick={() => (ask ? setAsking(true) : mutate())} {...button} />
      {ask && isAsking && (
        <Confirm
          {...ask}
          isOpen
          loading={isPending}
          onConfirm={() => mutate()}
          onClose={() => setAsking(isPending)}
        />
      )}
    </>
  );
}

export function DownloadButton({ path, ...button }: { path: string } & ButtonProps): ReactElement {
  const provider = useDataProvider<ShopProvider>();

  async function download(): Promise<void> {
    const file = await provider.getFile(path);
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement('a'), { href, download: file.name }).click();
    URL.revokeObjectURL(href);
  }

  return (
    <ActionButton
      run={download}
      done="File downloaded"
      startIcon={<DownloadIcon />}
      loadingPosition="start"
      {...button}
    />
  );
}
