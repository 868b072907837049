import { isRefusal } from '@motorcycle-parts/shared/platform/api/client';
import type { ReactElement } from 'react';
import { Button } from '../../platform/ui/Button.tsx';
import { ErrorText } from '../../platform/ui/Field.tsx';
import { Icon } from '../../platform/ui/Icon.tsx';
import { Notice } from '../../platform/ui/Notice.tsx';
import { TermsNote } from '../orders/TermsNote.tsx';
import { ORDER_BUTTON } from './by-button-only.ts';
import { hasUnansweredOrder } from './order-attempts.ts';
import type { CheckingOut } from './use-checkout.ts';

interface Props {
  checkout: CheckingOut;
  /** It must say that ordering obliges her to pay, or the law does not hold her to the order. */
  label: string;
  /** Why she cannot order yet, if she cannot. */
  obstacle: string | undefined;
  /** For a customer who has an account to order on: whether this order goes on it. */
  onAccount: boolean | undefined;
  isStale: boolean;
  terms: string;
}

export function PayButton({ checkout, label, obstacle, onAccount, isStale, terms }: Props): ReactElement {
  const { error, isBusy, isOverdue } = checkout;

  if (isOverdue) {
    return (
      <Notice>
        <strong>We are checking your payment.</strong> Please do not pay again.{' '}
        <a href={location.pathname} className="link">
          See your order
        </a>
      </Notice>
    );
  }

  // No answer came, so the order may have been placed and may have taken the last units. Sending again
  // returns that order, even if the basket now shows a problem.
  const isUnanswered = error && !isRefusal(error);
  const isBlocked = Boolean(obstacle) && !isBusy && !isUnanswered;

  return (
    <div className="grid gap-3">
      {error && (
        <ErrorText>
          {!hasUnansweredOrder() && 'Nothing was ordered. '}
          {error.message}
          {isUnanswered && ' Pressing again cannot order twice.'}
        </ErrorText>
      )}
      {onAccount !== undefined && (
        <p className="text-center font-semibold">
          {onAccount ? 'This order goes on your account.' : 'This order does not go on your account.'}
        </p>
      )}
      <TermsNote terms={terms} />
      <Button
        type="submit"
        className="px-3!"
        id={ORDER_BUTTON}
        disabled={isBlocked}
        loading={isBusy || isStale}
      >
        <Icon name="lock-outline" />
        {label}
      </Button>
      {isBlocked && <p className="text-center text-sm text-steel-700">{obstacle}</p>}
    </div>
  );
}
