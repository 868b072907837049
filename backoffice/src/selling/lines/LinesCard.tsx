import { describeBike } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import type { FitState } from '@motorcycle-parts/shared/catalogue/fitment/fit';
import type { Fit } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import { describeProgress, isUnderWay } from '@motorcycle-parts/shared/selling/orders/line-progress';
import type { Order, OrderLine } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { Box, Divider } from '@mui/material';
import type { ReactElement } from 'react';
import { Entries, type Entry } from '../../platform/display/Entries.tsx';
import { Badge, Detail } from '../../platform/display/Text.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { TONES } from '../../platform/theme/colours.ts';
import { partEntry } from './part-entry.tsx';
import { Totals } from './Totals.tsx';

const FIT_WORDS: Record<FitState, string> = {
  fits: 'fits',
  universal: 'universal',
  notListed: 'not listed',
  noData: 'no fitment data',
};

function fitWords({ state, needsYear }: Fit): string {
  return needsYear ? 'listed for some years, and no year was given' : FIT_WORDS[state];
}

function lineEntry(line: OrderLine, order: Order): Entry {
  const { bike, currency, taxes } = order;
  const { _id, sku, fit, quantity, price, discount, taxRate, refunded, restocked } = line;
  const text = (
    <>
      <Detail>{sku}</Detail>
      {bike && fit && (
        <Detail>{[`${describeBike(bike)}: ${fitWords(fit)}`, ...fit.notes].join(' · ')}</Detail>
      )}
      <strong>{quantity}</strong> × {formatMoney(price, currency)}
      {discount > 0 && ` · ${formatMoney(discount, currency)} off by the coupon`}
      {taxes.length > 1 && ` · ${taxRate}% tax`}{' '}
      {refunded > 0 && <Badge tone="waiting">{`${refunded} refunded`}</Badge>}{' '}
      {restocked > 0 && <Badge>{`${restocked} restocked`}</Badge>}
      {isUnderWay(order) && (
        <Box sx={{ color: line.waiting > 0 ? TONES.waiting.color : undefined }}>
          {describeProgress(line, order)}
        </Box>
      )}
    </>
  );
  return { key: _id, ...partEntry(line), text, aside: formatMoney(line.total, currency) };
}

export function LinesCard({ order }: { order: Order }): ReactElement {
  const { address, price } = order.delivery;
  return (
    <Section title="Parts">
      <Entries items={order.lines} entry={(line) => lineEntry(line, order)} />
      <Divider />
      <Totals {...order} deliveryPrice={address || price ? price : undefined} />
    </Section>
  );
}
