import DownloadIcon from '@mui/icons-material/FileDownloadOutlined';
import Button, { type ButtonProps } from '@mui/material/Button';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useNotify } from 'react-admin';
import { download } from '../api/download.ts';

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
