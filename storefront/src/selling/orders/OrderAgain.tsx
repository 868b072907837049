import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type { Order, OrderLine } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { getQueryClient } from '../../platform/api/query-client.ts';
import { Button, buttonClass } from '../../platform/ui/Button.tsx';
import { Dialog } from '../../platform/ui/Dialog.tsx';
import { Icon } from '../../platform/ui/Icon.tsx';
import { toastFailure } from '../../platform/ui/Toasts.tsx';
import { type Addition, addToBasket } from '../basket/basket.ts';
import { fetchQuote, type QuotedLine } from '../basket/quote.ts';
import { useBasket } from '../basket/use-basket.ts';

function addAgain(line: OrderLine, quoted: QuotedLine | undefined): Addition {
  const part = quoted?.part;
  if (!part) return { added: 0, message: 'No longer sold.' };
  const { added, message } = addToBasket(part, line.quantity);
  const news =
    added && quoted.price !== line.price ? ` It now costs ${formatMoney(quoted.price, part.currency)}.` : '';
  return { added, message: message + news };
}

async function orderAgain({ lines }: Order): Promise<(Addition & { line: OrderLine })[]> {
  const parts = lines.filter(({ partId }) => partId);
  const quote = await fetchQuote(parts);
  return parts.map((line) => ({
    line,
    ...addAgain(
      line,
      quote.lines.find(({ partId }) => partId === line.partId),
    ),
  }));
}

export function OrderAgain({ order }: { order: Order }): ReactElement | null {
  const isEmpty = useBasket().length === 0;
  const { data, mutate, isPending, reset } = useMutation(
    { mutationFn: () => orderAgain(order), onError: (error) => toastFailure(error) },
    getQueryClient(),
  );
  if (!order.lines.some(({ partId }) => partId)) return null;

  return (
    <>
      <Button look="quiet" small loading={isPending} onClick={() => mutate()}>
        Order again
      </Button>
      {data && (
        <Dialog
          title={data.some(({ added }) => added) ? 'In your basket' : 'Nothing was added'}
          onClose={reset}
        >
          <ul className="grid gap-3">
            {data.map(({ line, added, message }) => (
              <li key={line._id} className="flex gap-3">
                <Icon
                  name={added ? 'check-circle-outline' : 'alert-circle-outline'}
                  className={`size-6 ${added ? 'text-success' : 'text-danger'}`}
                />
                <p className="wrap-anywhere">
                  <strong className="block font-semibold">{line.name}</strong> {message}
                </p>
              </li>
            ))}
          </ul>
          <div className="mt-6 flex justify-end">
            <a href={isEmpty ? '/parts' : '/basket'} data-autofocus className={buttonClass()}>
              {isEmpty ? 'Browse parts' : 'Go to basket'}
            </a>
          </div>
        </Dialog>
      )}
    </>
  );
}
