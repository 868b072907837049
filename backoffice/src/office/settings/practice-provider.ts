import { api } from '@motorcycle-parts/shared/platform/api/client';
import type { DataProvider } from 'react-admin';

/** The calls that clear away what the owner has practised with. `removeOrders` is how many orders she saw. */
export const practiceMethods = {
  removeSamples: () => api('/samples', { method: 'DELETE' }),
  endPractice: (body: { removeOrders: number }) => api('/settings/end-practice', { method: 'POST', body }),
  startTrading: (body: { removeOrders?: number }) => api('/settings/trading', { method: 'POST', body }),
};

export type PracticeProvider = DataProvider & typeof practiceMethods;
