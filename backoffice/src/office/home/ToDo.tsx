import type { Overview } from '@motorcycle-parts/shared/office/reports/report-schemas';
import { type OrderStage, STAGE_LABELS } from '@motorcycle-parts/shared/selling/orders/order-labels';
import Card from '@mui/material/Card';
import CardActionArea from '@mui/material/CardActionArea';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { listAddress } from '../../platform/lists/list-address.ts';
import { TONES } from '../../platform/theme/colours.ts';

interface Tile {
  label: string;
  to: string;
  count: number;
  /** Whether any at all means that something has gone wrong. */
  alarming?: boolean;
}

function stageTile(stage: OrderStage, count: number): Tile {
  return { label: STAGE_LABELS[stage], to: listAddress('orders', { stage }), count };
}

export function ToDo({ overview }: { overview: Overview }): ReactElement {
  const tiles: Tile[] = [
    stageTile('to_pack', overview.toPack),
    stageTile('awaiting_payment', overview.awaitingPayment),
    { label: 'Low stock', to: '/low-stock', count: overview.lowStock },
    { ...stageTile('problems', overview.paymentProblems), alarming: true },
    {
      label: 'Mail failures',
      to: listAddress('mail', { problems: true }),
      count: overview.mailProblems,
      alarming: true,
    },
  ];
  return (
    <Stack
      component="section"
      aria-label="What needs doing"
      direction="row"
      sx={{ flexWrap: 'wrap', gap: { xs: 1, sm: 2 } }}
    >
      {tiles.map(({ label, to, count, alarming }) => (
        <Card
          key={label}
          sx={{
            flex: '1 1 110px',
            color: count ? 'text.primary' : 'text.secondary',
            ...(alarming && count > 0 && { ...TONES.bad, borderColor: 'error.main' }),
          }}
        >
          <CardActionArea
            component={Link}
            to={to}
            sx={{ height: '100%', p: { xs: 1.5, sm: 2.5 }, '&.Mui-focusVisible': { outlineOffset: -2 } }}
          >
            <Typography variant="h1" component="p" color={count && !alarming ? 'primary' : 'inherit'}>
              {count.toLocaleString('en')}
            </Typography>{' '}
            <Typography sx={{ fontWeight: 600, lineHeight: 1.25 }}>{label}</Typography>
          </CardActionArea>
        </Card>
      ))}
    </Stack>
  );
}
