import { describeBike } from '@motorcycle-parts/shared/fitment/bike';
import type { FitState } from '@motorcycle-parts/shared/fitment/fit';
import { formatMoney } from '@motorcycle-parts/shared/money/money';
import type { Order, OrderLine } from '@motorcycle-parts/shared/orders/order-schemas';
import Box from '@mui/material/Box';
import Link from '@mui/material/Link';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { Badge } from '../display/Badge.tsx';
import { Detail } from '../display/Detail.tsx';
import { PartPicture } from '../parts/PartPicture.tsx';

const FIT_WORDS: Record<FitState, string> = {
  fits: 'fits',
  universal: 'universal',
  notListed: 'not listed',
  noData: 'no fitment data',
};

export function LineRow({ order, line }: { order: Order; line: OrderLine }): ReactElement {
  return (
    <Stack component="li" direction="row" spacing={1.5} sx={{ alignItems: 'center' }}>
      <PartPicture img={line.img} size={56} />
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Link component={RouterLink} to={`/parts/${line.partId}`} color="inherit">
          {line.name}
        </Link>
        <Detail>{line.sku}</Detail>
        {order.bike && line.fit && (
          <Detail>
            {[`${describeBike(order.bike)}: ${FIT_WORDS[line.fit.state]}`, ...line.fit.notes].join(' · ')}
          </Detail>
        )}
        <Typography variant="body2">
          <strong>{line.quantity}</strong> × {formatMoney(line.price, order.currency)}{' '}
          {line.refunded > 0 && (
            <>
              <Badge tone="waiting">{`${line.refunded} refunded`}</Badge>{' '}
              {line.restocked > 0 && <Badge>{`${line.restocked} restocked`}</Badge>}
            </>
          )}
        </Typography>
      </Box>
      <Typography>{formatMoney(line.total, order.currency)}</Typography>
    </Stack>
  );
}
