import { apiResponse } from '@motorcycle-parts/shared/api/client';
import DownloadIcon from '@mui/icons-material/FileDownloadOutlined';
import Button, { type ButtonProps } from '@mui/material/Button';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useNotify } from 'react-admin';

/** A plain link cannot carry the access token, so the file is fetched and then handed to the browser. */
async function download(path: string): Promise<void> {
  const response = await apiResponse(path);
  const link = document.createElement('a');
  link.href = URL.createObjectURL(await response.blob());
  link.download = /filename="(.+)"/.exec(response.headers.get('content-disposition') ?? '')?.[1] ?? '';
  link.click();
  URL.revokeObjectURL(link.href);
}

export function DownloadButton({ path, ...button }: { path: string } & ButtonProps): ReactElement {
  const notify = useNotify();
  const { mutate, isPending } = useMutation({
    mutationFn: download,
    onError: (error) => notify(error.message, { type: 'error' }),
  });
  return (
    <Button
      variant="outlined"
      color="secondary"
      startIcon={<DownloadIcon />}
      loading={isPending}
      loadingPosition="start"
      onClick={() => mutate(path)}
      {...button}
    />
  );
}
