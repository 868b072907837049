import { formatMoney } from '@motorcycle-parts/shared/money/money';
import type { Order } from '@motorcycle-parts/shared/orders/order-schemas';
import Box from '@mui/material/Box';
import Link from '@mui/material/Link';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { Detail } from '../display/Detail.tsx';
import { Section } from '../layout/Section.tsx';
import { PartPicture } from '../parts/PartPicture.tsx';

export function LinesCard({ order }: { order: Order }): ReactElement {
  const money = (amount: number): string => formatMoney(amount, order.currency);
  return (
    <Section title="Parts">
      <Stack component="ul" spacing={1.5} sx={{ m: 0, p: 0 }}>
        {order.lines.map((line) => (
          <Stack component="li" key={line._id} direction="row" spacing={1.5} sx={{ alignItems: 'center' }}>
            <PartPicture img={line.img} size={56} />
            <Box sx={{ flex: 1, minWidth: 0 }}>
              <Link component={RouterLink} to={`/parts/${line.partId}`} color="inherit">
                {line.name}
              </Link>
              <Detail>{line.sku}</Detail>
              <Typography variant="body2">
                <strong>{line.quantity}</strong> × {money(line.price)}
              </Typography>
            </Box>
            <Typography>{money(line.total)}</Typography>
          </Stack>
        ))}
      </Stack>
      <Stack
        direction="row"
        sx={{
          justifyContent: 'space-between',
          pt: 1.5,
          borderTop: 1,
          borderColor: 'divider',
          fontSize: '1.125rem',
          fontWeight: 600,
        }}
      >
        <span>Total</span>
        <span>{money(order.grandTotal)}</span>
      </Stack>
    </Section>
  );
}
