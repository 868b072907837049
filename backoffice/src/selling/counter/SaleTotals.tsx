import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { UNKNOWN_CODE } from '@motorcycle-parts/shared/selling/coupons/coupon-terms';
import { COLLECTION } from '@motorcycle-parts/shared/selling/delivery/collection';
import { Alert, Button, Stack, TextField } from '@mui/material';
import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { Detail } from '../../platform/display/Text.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { Totals } from '../lines/Totals.tsx';
import type { CounterValues } from './counter-values.ts';
import { taxDoubt } from './counter-values.ts';
import { useCounterQuote } from './use-counter-quote.ts';

/** The code joins the order when it is applied or its box is left, so that half a code is never tried. */
export function CouponInput(): ReactNode {
  const { hasCoupons } = useShop();
  const { setValue } = useFormContext<CounterValues>();
  const [code, unknownCode] = useWatch<CounterValues, ['coupon', 'unknownCode']>({
    name: ['coupon', 'unknownCode'],
  });
  const { data: quote, isPlaceholderData } = useCounterQuote();
  const [typed, setTyped] = useState('');
  const apply = (): void => setValue('coupon', typed.trim(), { shouldDirty: true });

  useEffect(() => {
    if (!isPlaceholderData && quote?.couponProblem?.code === 'coupon_unknown') setValue('unknownCode', code);
  }, [quote, isPlaceholderData, code, setValue]);

  if (!hasCoupons && !code) return null;
  const problem = code && code === unknownCode ? UNKNOWN_CODE : quote?.couponProblem?.message;
  return (
    <Stack direction="row" sx={{ gap: 1, alignItems: 'flex-start' }}>
      <TextField
        fullWidth
        label="Coupon (optional)"
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
        onBlur={apply}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return;
          event.preventDefault();
          apply();
        }}
        error={Boolean(problem)}
        helperText={problem ?? quote?.coupon?.description}
        slotProps={{ htmlInput: { maxLength: LIMITS.label } }}
      />
      <Button onClick={apply} sx={{ mt: 3 }}>
        Apply
      </Button>
    </Stack>
  );
}

export function SaleTotals(): ReactElement {
  const shop = useShop();
  const delivery = useWatch<CounterValues, 'delivery'>({ name: 'delivery' });
  const { data: quote, error } = useCounterQuote();
  const obstacle = quote?.deliveryProblem?.code === 'cannot_deliver' && delivery.method !== COLLECTION.id;
  const doubt = obstacle ? quote.deliveryProblem?.message : taxDoubt(delivery, shop);
  const way = quote?.delivery?.id === COLLECTION.id ? undefined : quote?.delivery;
  return (
    <>
      {quote ? (
        <Totals {...quote} coupon={quote.coupon?.code ?? null} deliveryPrice={way?.price} />
      ) : (
        !error && <Detail>The total shows here once there are parts.</Detail>
      )}
      {error && <Alert severity="error">{error.message}</Alert>}
      {doubt && (
        <Alert role="note" severity="warning">
          {doubt}
        </Alert>
      )}
    </>
  );
}
