import { invoiceWording } from '@motorcycle-parts/shared/selling/invoices/invoice-wording';
import { drawDocument } from '../../platform/pdf/draw-document.ts';
import { missingLetterNote } from '../../platform/pdf/paper.ts';
import type { PdfTask } from '../../platform/pdf/pdf-process.ts';

export function drawInvoice({ invoice, ...letterhead }: PdfTask<'invoice'>): Promise<Buffer> {
  const { number, seller, rows } = invoice;
  const note = missingLetterNote(invoice);
  const missing = note ? [`${note} The copy on the shop's website has them all.`] : [];
  return drawDocument(letterhead, () => {
    const { reasons, terms, ...wording } = invoiceWording(invoice);
    return { ...wording, number, author: seller.name, rows, notes: [...reasons, terms, ...missing] };
  });
}
