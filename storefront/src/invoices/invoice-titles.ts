import type { Invoice } from '@motorcycle-parts/shared/selling/invoices/invoice-schemas';

export const INVOICE_TITLES: Record<Invoice['kind'], string> = {
  invoice: 'Invoice',
  credit_note: 'Credit note',
};
