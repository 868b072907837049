import type { Overview } from '@motorcycle-parts/shared/office/reports/report-schemas';
import { formatCount } from '@motorcycle-parts/shared/platform/locale/locale';
import { type OrderStage, STAGE_LABELS } from '@motorcycle-parts/shared/selling/orders/order-labels';
import { Box, Card, CardActionArea, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { useGetList } from 'react-admin';
import { Link as RouterLink } from 'react-router-dom';
import {
  PARTS_WITHOUT_WEIGHT,
  useNeedsWeights,
  useWeightlessCount,
} from '../../catalogue/parts/without-weight.ts';
import { Can } from '../../people/roles/Can.tsx';
import { listAddress } from '../../platform/lists/filters.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { TONES } from '../../platform/theme/colours.ts';

interface TileProps {
  label: string;
  to: string;
  count: number;
  /** Whether any at all means that something has gone wrong. */
  alarming?: boolean;
}

const FAILED_MAIL = listAddress('mail', { problems: true });

const row = { display: 'flex', flexWrap: 'wrap', gap: { xs: 1, sm: 2 } };
const inside = { height: '100%', p: { xs: 1.5, sm: 2.5 }, '&.Mui-focusVisible': { outlineOffset: -2 } };

function Tile({ label, to, count, alarming }: TileProps): ReactElement {
  const alarm = alarming && count > 0 && { ...TONES.bad, borderColor: 'error.main' };
  return (
    <Card sx={{ flex: '1 1 110px', color: count ? 'text.primary' : 'text.secondary', ...alarm }}>
      <CardActionArea component={RouterLink} to={to} sx={inside}>
        <Typography variant="h1" component="p" color={count && !alarming ? 'primary' : 'inherit'}>
          {formatCount(count)}
        </Typography>{' '}
        <Typography sx={{ fontWeight: 600, lineHeight: 1.25 }}>{label}</Typography>
      </CardActionArea>
    </Card>
  );
}

function ordersAt(stage: OrderStage): Pick<TileProps, 'label' | 'to'> {
  return { label: STAGE_LABELS[stage], to: listAddress('orders', { stage }) };
}

function WithdrawalsTile(): ReactNode {
  const filter = { handled: false };
  const enabled = useShop().withdrawalForm;
  const query = { filter, pagination: { page: 1, perPage: 1 } };
  const { total = 0 } = useGetList('withdrawals', query, { enabled, refetchInterval: 60_000 });
  return enabled && <Tile label="Withdrawals" to={listAddress('withdrawals', filter)} count={total} />;
}

function WeightlessTile(): ReactNode {
  const count = useWeightlessCount();
  return count ? <Tile label="Parts without a weight" to={PARTS_WITHOUT_WEIGHT} count={count} /> : null;
}

/** Counts the work that waits, for whoever may do it. */
export function ToDo({ overview }: { overview: Overview }): ReactElement {
  const needsWeights = useNeedsWeights();
  return (
    <Box component="section" aria-label="What needs doing" sx={row}>
      <Tile {...ordersAt('to_pack')} count={overview.toPack} />
      <Tile {...ordersAt('awaiting_payment')} count={overview.awaitingPayment} />
      <WithdrawalsTile />
      <Tile label="Low stock" to="/low-stock" count={overview.lowStock} />
      <Can permission="parts.edit">{needsWeights && <WeightlessTile />}</Can>
      <Can permission="orders.refund">
        <Tile {...ordersAt('problems')} count={overview.paymentProblems} alarming />
      </Can>
      <Can permission="mail.manage">
        <Tile label="Mail failures" to={FAILED_MAIL} count={overview.mailProblems} alarming />
      </Can>
    </Box>
  );
}
