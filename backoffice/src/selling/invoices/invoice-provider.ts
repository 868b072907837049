import { api } from '@motorcycle-parts/shared/platform/api/client';
import type { Invoice } from '@motorcycle-parts/shared/selling/invoices/invoice-schemas';
import type { DataProvider } from 'react-admin';

export const invoiceMethods = {
  getInvoice: (orderId: string, number: string) =>
    api<Invoice>(`/order/${encodeURIComponent(orderId)}/invoices/${encodeURIComponent(number)}`),
};

export type InvoiceProvider = DataProvider & typeof invoiceMethods;
