import { apiResponse } from '@motorcycle-parts/shared/platform/api/client';
import { pdfPath } from '@motorcycle-parts/shared/selling/invoices/invoice-wording';
import type { ReactElement } from 'react';
import { DownloadButton } from '../../platform/api/DownloadButton.tsx';
import { orderBearer } from './guest-token.ts';

interface Props {
  orderId: string;
  number: string;
  /** For a row of a list, where "PDF" says enough. */
  compact?: boolean;
}

export function PdfButton({ orderId, number, compact }: Props): ReactElement {
  return (
    <DownloadButton
      look={compact ? 'quiet' : 'primary'}
      className={compact ? 'ml-auto self-center' : ''}
      aria-label={compact ? `PDF of ${number}` : undefined}
      fileName={`${number}.pdf`}
      fetchFile={() => apiResponse(pdfPath(orderId, number), { bearer: orderBearer() })}
    >
      {compact ? 'PDF' : 'Download PDF'}
    </DownloadButton>
  );
}
