import { isRefusal } from '@motorcycle-parts/shared/platform/api/client';
import { type ReactElement, useEffect, useRef } from 'react';
import { Button, buttonClass } from '../../platform/ui/Button.tsx';
import { FAILURE } from '../../platform/ui/Toasts.tsx';
import { EarlierOrders } from '../checkout/EarlierOrders.tsx';
import { OutcomeBar } from '../checkout/OutcomeBar.tsx';
import { paymentPath } from '../orders/order-paths.ts';
import type { Ordering } from './use-ordering.ts';

/** Shows what came of an order for longer than the one-second toast does. `covered` is true while a modal is open. */
export function OrderOutcome({ ordering, covered }: { ordering: Ordering; covered: boolean }): ReactElement {
  const { placed, failed, busy } = ordering;
  const payLink = useRef<HTMLAnchorElement>(null);
  const offered = useRef(placed);

  // The focus moves to "pay now", because a keyboard user would have to tab through every card to reach it.
  useEffect(() => {
    if (covered || offered.current === placed) return;
    offered.current = placed;
    payLink.current?.focus({ preventScroll: true });
  }, [placed, covered]);

  return (
    <div className="sticky bottom-4 z-20 mx-auto mt-8 grid max-w-2xl gap-2">
      {failed && (
        <OutcomeBar
          failed
          text={
            <>
              <strong className="font-semibold">{FAILURE}:</strong> {failed.error.message}
            </>
          }
        >
          {isRefusal(failed.error) ? (
            <Button look="onDark" small onClick={ordering.dismissFailure}>
              Dismiss
            </Button>
          ) : (
            <Button look="onDark" small loading={busy} onClick={failed.sendAgain}>
              Send again
            </Button>
          )}
        </OutcomeBar>
      )}
      <EarlierOrders />
      {placed && (
        <OutcomeBar
          text={
            <>
              <span className="line-clamp-2">
                Ordered: {placed.request.orderData} × {placed.request.partsName}
              </span>
              {placed.earlier && 'Your earlier try had gone through, so nothing more was ordered.'}
            </>
          }
        >
          <a
            ref={payLink}
            href={paymentPath(placed.id)}
            className={buttonClass({ look: 'racing', small: true })}
          >
            pay now
          </a>
        </OutcomeBar>
      )}
    </div>
  );
}
