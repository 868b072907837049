import { type ReactElement, useEffect, useRef } from 'react';
import { isRefusal } from '../api/query-client.ts';
import { Button, buttonClass } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import { FAILURE } from '../ui/Toasts.tsx';
import { paymentPath } from './order-paths.ts';
import type { Ordering } from './use-ordering.ts';

const BAR = 'flex items-center gap-3 rounded-lg bg-ink p-3 pl-4 text-white shadow-2xl ring-1 ring-steel-700';

/** Outlasts the one-second toast. `covered` says that a modal is in front of it. */
export function OrderOutcome({ ordering, covered }: { ordering: Ordering; covered: boolean }): ReactElement {
  const { placed, failed, busy } = ordering;
  const payLink = useRef<HTMLAnchorElement>(null);
  const offered = useRef(placed);

  // The link comes after every card, which is a long way by keyboard.
  useEffect(() => {
    if (covered || offered.current === placed) return;
    offered.current = placed;
    payLink.current?.focus({ preventScroll: true });
  }, [placed, covered]);

  return (
    <div className="sticky bottom-4 z-20 mx-auto mt-8 grid max-w-2xl gap-2">
      {failed && (
        <div role="alert" className={BAR}>
          <Icon name="alert-circle-outline" className="size-7 text-racing max-sm:hidden" />
          <p className="grow wrap-anywhere">
            <strong className="font-semibold">{FAILURE}:</strong> {failed.error.message}
          </p>
          {isRefusal(failed.error) ? (
            <Button look="onDark" small onClick={ordering.dismissFailure}>
              Dismiss
            </Button>
          ) : (
            <Button look="onDark" small loading={busy} onClick={() => ordering.place(failed.request)}>
              Send again
            </Button>
          )}
        </div>
      )}
      {placed && (
        <div role="status" className={BAR}>
          <Icon name="check-circle-outline" className="size-7 text-racing max-sm:hidden" />
          <p className="line-clamp-2 grow wrap-anywhere">
            Ordered: {placed.request.orderData} × {placed.request.partsName}
          </p>
          <a
            ref={payLink}
            href={paymentPath(placed.id)}
            className={buttonClass({ look: 'racing', small: true })}
          >
            pay now
          </a>
        </div>
      )}
    </div>
  );
}
