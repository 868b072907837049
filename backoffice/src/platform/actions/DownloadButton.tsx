import { apiResponse } from '@motorcycle-parts/shared/platform/api/client';
import DownloadIcon from '@mui/icons-material/FileDownloadOutlined';
import type { ButtonProps } from '@mui/material/Button';
import type { ReactElement } from 'react';
import { ActionButton } from './ActionButton.tsx';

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
  return (
    <ActionButton
      run={() => download(path)}
      done="File downloaded"
      startIcon={<DownloadIcon />}
      loadingPosition="start"
      {...button}
    />
  );
}
