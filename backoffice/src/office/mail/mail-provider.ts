import { api } from '@motorcycle-parts/shared/platform/api/client';
import type { DataProvider } from 'react-admin';

export const mailMethods = {
  sendTestMail: (headers: Record<string, string>) => api('/mail/test', { method: 'POST', headers }),
  retryMail: (id: string) => api(`/mail/${id}/retry`, { method: 'POST' }),
};

export type MailProvider = DataProvider & typeof mailMethods;
