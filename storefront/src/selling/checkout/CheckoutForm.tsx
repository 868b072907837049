import { loginAddress } from '@motorcycle-parts/shared/people/users/login-address';
import { isRefusal } from '@motorcycle-parts/shared/platform/api/client';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { useAccount } from '../../people/sessions/use-account.ts';
import { Button, buttonClass } from '../../platform/ui/Button.tsx';
import { ErrorText } from '../../platform/ui/Field.tsx';
import type { BasketItem } from '../basket/basket-storage.ts';
import { basketOrder } from '../basket/quote.ts';
import { hasUnansweredOrder } from './order-attempts.ts';
import { PhoneField } from './PhoneField.tsx';
import type { Checkout } from './use-checkout.ts';

interface Props {
  items: BasketItem[];
  checkout: Checkout;
  /** True while a line has a problem. */
  blocked: boolean;
}

const NOTE = 'text-center text-sm text-steel-700';

export function CheckoutForm({ items, checkout, blocked }: Props): ReactElement {
  const account = useAccount();
  const form = useForm({ defaultValues: { phone: '' } });
  const { error, variables, mutate, isPending } = checkout;

  if (!account) {
    return (
      <div className="grid gap-3">
        {error && isRefusal(error) && (
          <ErrorText>
            {hasUnansweredOrder()
              ? 'You were signed out. Log in to see whether your order went through.'
              : 'Nothing was ordered, because you were signed out.'}
          </ErrorText>
        )}
        <a href={loginAddress('/basket')} className={buttonClass()}>
          Log in to check out
        </a>
        <p className={NOTE}>{!error && 'New here? You can create an account next. '}Your basket is kept.</p>
      </div>
    );
  }

  // No answer came, so the order may have been placed and may have taken the last units. Sending the very
  // same request again returns that order, even if the basket now shows a problem.
  if (error && !isRefusal(error)) {
    return (
      <div className="grid gap-3">
        <ErrorText>{error.message}</ErrorText>
        <Button onClick={() => mutate(variables)}>Send again</Button>
        <p className={NOTE}>Sending it again cannot order twice.</p>
      </div>
    );
  }

  return (
    <form
      noValidate
      onSubmit={form.handleSubmit(({ phone }) => mutate(basketOrder(items, phone)))}
      className="grid gap-3"
    >
      <PhoneField form={form} name="phone" hint="In case we have a question about your order." />
      {error && (
        <ErrorText>
          {!hasUnansweredOrder() && 'Nothing was ordered. '}
          {error.message}
        </ErrorText>
      )}
      <Button type="submit" disabled={blocked && !isPending} loading={isPending}>
        Place Order
      </Button>
      <p className={NOTE}>
        {blocked
          ? 'First settle the parts that are marked.'
          : 'We set your parts aside. You pay on the next page.'}
      </p>
    </form>
  );
}
