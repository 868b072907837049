import { describeBike } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import type { FitState } from '@motorcycle-parts/shared/catalogue/fitment/fit';
import type { Fit } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type { Order, OrderLine } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { Box, Divider, Stack } from '@mui/material';
import type { ReactElement } from 'react';
import { PartPicture } from '../../catalogue/images/PartPicture.tsx';
import { Badge } from '../../platform/display/Badge.tsx';
import { Detail } from '../../platform/display/Detail.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { RecordLink } from '../../platform/records/RecordLink.tsx';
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

function LineRow({ order, line }: { order: Order; line: OrderLine }): ReactElement {
  return (
    <Stack component="li" direction="row" spacing={1.5}>
      <PartPicture img={line.img} size={56} />
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <RecordLink reference="parts" id={line.partId} color="inherit">
          {line.name}
        </RecordLink>
        <Detail>{line.sku}</Detail>
        {order.bike && line.fit && (
          <Detail>
            {[`${describeBike(order.bike)}: ${fitWords(line.fit)}`, ...line.fit.notes].join(' · ')}
          </Detail>
        )}
        <Stack direction="row" sx={{ justifyContent: 'space-between', gap: 1, typography: 'body2' }}>
          <div>
            <strong>{line.quantity}</strong> × {formatMoney(line.price, order.currency)}{' '}
            {line.refunded > 0 && (
              <>
                <Badge tone="waiting">{`${line.refunded} refunded`}</Badge>{' '}
                {line.restocked > 0 && <Badge>{`${line.restocked} restocked`}</Badge>}
              </>
            )}
          </div>
          {formatMoney(line.total, order.currency)}
        </Stack>
      </Box>
    </Stack>
  );
}

export function LinesCard({ order }: { order: Order }): ReactElement {
  const { address, price } = order.delivery;
  return (
    <Section title="Parts">
      <Stack component="ul" spacing={1.5} sx={{ m: 0, p: 0 }}>
        {order.lines.map((line) => (
          <LineRow key={line._id} order={order} line={line} />
        ))}
      </Stack>
      <Divider />
      <Totals {...order} deliveryPrice={address ? price : undefined} />
    </Section>
  );
}
