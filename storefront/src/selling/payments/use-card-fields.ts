import type { Stripe } from '@stripe/stripe-js';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { getQueryClient } from '../../platform/api/query-client.ts';
import type { CardForm } from './CardForm.tsx';
import type { NewOrderCard } from './NewOrderCard.tsx';

export const NOT_LOADED =
  'The card form could not be loaded. Check your connection or content blocker and try again, or pay another way.';

interface CardFields {
  CardForm: typeof CardForm;
  NewOrderCard: typeof NewOrderCard;
  stripe: Stripe | null;
}

async function load(publishableKey: string): Promise<CardFields> {
  const [{ CardForm }, { NewOrderCard }, { loadStripe }] = await Promise.all([
    import('./CardForm.tsx'),
    import('./NewOrderCard.tsx'),
    // The package's main entry would fetch Stripe.js merely by being imported.
    import('@stripe/stripe-js/pure'),
  ]);
  return { CardForm, NewOrderCard, stripe: await loadStripe(publishableKey) };
}

/** Loads Stripe.js and the fields that use it, once they are wanted. */
export function useCardFields(publishableKey: string, wanted: boolean): UseQueryResult<CardFields> {
  return useQuery(
    {
      queryKey: ['stripe', publishableKey],
      queryFn: () => load(publishableKey),
      enabled: wanted,
      staleTime: Number.POSITIVE_INFINITY,
      structuralSharing: false,
      retry: false,
    },
    getQueryClient(),
  );
}
