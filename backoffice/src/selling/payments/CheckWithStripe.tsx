import { api } from '@motorcycle-parts/shared/platform/api/client';
import type { ReactNode } from 'react';
import { ActionButton } from '../../platform/actions/ActionButton.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';

export function CheckWithStripe({ orderId }: { orderId: string }): ReactNode {
  if (!useShop().data?.stripe) return null;
  return (
    <ActionButton
      size="small"
      run={() => api(`/order/${orderId}/payments/check`, { method: 'POST' })}
      done="Up to date with Stripe"
      sx={{ alignSelf: 'flex-start' }}
    >
      Check with Stripe
    </ActionButton>
  );
}
