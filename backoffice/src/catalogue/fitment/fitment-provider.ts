import type { BikeChoices } from '@motorcycle-parts/shared/catalogue/fitment/bike-choice-schemas';
import { api } from '@motorcycle-parts/shared/platform/api/client';
import type { DataProvider } from 'react-admin';

export const fitmentMethods = {
  /** The makes that the shop knows, and the models of this one. Hidden parts count too. */
  getBikeNames: (make: string) =>
    api<BikeChoices>(`/bikes?${new URLSearchParams({ visibility: 'all', make })}`),
};

export type FitmentProvider = DataProvider & typeof fitmentMethods;
