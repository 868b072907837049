import { drawPurchase } from './buying/purchase-orders/draw-purchase.ts';
import type { PdfResult, PdfTask } from './platform/pdf/pdf-process.ts';
import { drawInvoice } from './selling/invoices/draw-invoice.ts';
import { drawSalesQuote } from './selling/quotes/draw-sales-quote.ts';
import { drawStatement } from './selling/statements/draw-statement.ts';

// The entry point of the process that makes PDFs. It is given one task at a time.

function draw(task: PdfTask): Promise<Buffer> {
  if ('purchase' in task) return drawPurchase(task);
  if ('statement' in task) return drawStatement(task);
  if ('salesQuote' in task) return drawSalesQuote(task);
  return drawInvoice(task);
}

// A terminal signals the whole group. The shop decides what becomes of the task, and ends this process itself.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => undefined);
process.once('disconnect', () => process.exit());
process.on('message', async (task: PdfTask) => {
  const result: PdfResult = await draw(task).then(
    (pdf) => ({ pdf }),
    (error: Error) => ({ fault: error.stack ?? String(error) }),
  );
  process.send?.(result);
});
