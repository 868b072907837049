import { belongingsOwner } from '@motorcycle-parts/shared/platform/session/belongings';
import type { ReactElement } from 'react';
import { Notice } from '../../platform/ui/Notice.tsx';
import { hasUnansweredOrder } from './order-attempts.ts';

/** Whether someone without a session had one, and did not end it herself. */
export function wasSignedOut(): boolean {
  return belongingsOwner() !== null;
}

export function SignedOut(): ReactElement {
  return (
    <Notice>
      {hasUnansweredOrder()
        ? 'You were signed out. Log in to see whether your order went through.'
        : 'Nothing was ordered, because you were signed out.'}
    </Notice>
  );
}
