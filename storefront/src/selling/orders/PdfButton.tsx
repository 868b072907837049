import { apiResponse } from '@motorcycle-parts/shared/platform/api/client';
import { pdfPath } from '@motorcycle-parts/shared/selling/invoices/invoice-wording';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { getQueryClient } from '../../platform/api/query-client.ts';
import { Button } from '../../platform/ui/Button.tsx';
import { Icon } from '../../platform/ui/Icon.tsx';
import { toastFailure } from '../../platform/ui/Toasts.tsx';
import { orderBearer } from './guest-token.ts';

interface Props {
  orderId: string;
  number: string;
  /** For a row of a list, where "PDF" says enough. */
  compact?: boolean;
}

/** A plain link could not carry the token, so the file is fetched and then saved. */
async function download(orderId: string, number: string): Promise<void> {
  const response = await apiResponse(pdfPath(orderId, number), { bearer: orderBearer() });
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement('a'), { href, download: `${number}.pdf` }).click();
  URL.revokeObjectURL(href);
}

export function PdfButton({ orderId, number, compact }: Props): ReactElement {
  const { mutate, isPending } = useMutation(
    { mutationFn: () => download(orderId, number), onError: (error) => toastFailure(error) },
    getQueryClient(),
  );
  return (
    <Button
      small
      look={compact ? 'quiet' : 'primary'}
      className={compact ? 'ml-auto self-center' : ''}
      aria-label={compact ? `PDF of ${number}` : undefined}
      loading={isPending}
      onClick={() => mutate()}
    >
      <Icon name="download" />
      {compact ? 'PDF' : 'Download PDF'}
    </Button>
  );
}
