import type { Adjustment, StockLevel } from '@motorcycle-parts/shared/catalogue/stock/stock-schemas';
import { api } from '@motorcycle-parts/shared/platform/api/client';
import type { DataProvider } from 'react-admin';

export const stockMethods = {
  adjustStock: (partId: string, body: Adjustment, headers: Record<string, string>) =>
    api<StockLevel>(`/parts/${partId}/stock`, { method: 'POST', body, headers }),
};

export type StockProvider = DataProvider & typeof stockMethods;
