import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import type { WantedLine } from '@motorcycle-parts/shared/selling/orders/new-order-schemas';
import { useMutation } from '@tanstack/react-query';
import { type KeyboardEvent, type ReactElement, useId, useState } from 'react';
import { getQueryClient } from '../../platform/api/query-client.ts';
import { Button } from '../../platform/ui/Button.tsx';
import { CONTROL_CLASS, ErrorText } from '../../platform/ui/Field.tsx';
import { choose, useChoices } from './choices.ts';
import { type BasketQuote, fetchQuote } from './quote.ts';

/** A code is kept only once the shop has accepted it, so that a wrong one is not tried again with every quote. */
async function apply(items: WantedLine[], code: string): Promise<void> {
  const { coupon, couponProblem } = await fetchQuote(items, { coupon: code });
  if (!coupon) throw new Error(couponProblem?.message);
  choose({ coupon: coupon.code });
}

/** It has no form of its own, because it also stands inside the checkout's. */
export function CouponField({ quote }: { quote: BasketQuote }): ReactElement {
  const id = useId();
  const { coupon } = useChoices();
  const [typed, setTyped] = useState('');
  const { mutate, error, isPending, reset } = useMutation(
    { mutationFn: () => apply(quote.lines, typed), onSuccess: () => setTyped('') },
    getQueryClient(),
  );
  const send = (): unknown => typed.trim() && !isPending && mutate();

  function sendOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    send();
  }

  return (
    <div className="grid gap-1.5">
      <label htmlFor={id} className="text-sm font-semibold">
        Coupon code
      </label>
      <div className="flex gap-2">
        <input
          id={id}
          className={CONTROL_CLASS}
          value={typed}
          maxLength={LIMITS.couponCode}
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          aria-invalid={Boolean(error)}
          aria-describedby={`${id}-notes`}
          onChange={({ target }) => {
            setTyped(target.value);
            reset();
          }}
          onKeyDown={sendOnEnter}
        />
        <Button look="outline" loading={isPending} onClick={send}>
          Apply
        </Button>
      </div>
      <div id={`${id}-notes`} aria-live="polite" className="grid gap-1.5">
        <ErrorText>{error?.message}</ErrorText>
        {coupon && (
          <p className="flex items-center justify-between gap-3 rounded bg-paper pl-3 text-sm">
            <span className={`py-2 wrap-anywhere ${quote.couponProblem ? 'text-danger' : ''}`}>
              <strong className="font-semibold">{coupon}</strong>:{' '}
              {quote.couponProblem?.message ?? quote.coupon?.description}
            </span>
            <button
              type="button"
              aria-label={`Remove the code ${coupon}`}
              className="quiet-link min-h-11 shrink-0 px-3"
              onClick={() => {
                choose({ coupon: '' });
                document.getElementById(id)?.focus();
              }}
            >
              Remove
            </button>
          </p>
        )}
      </div>
    </div>
  );
}
