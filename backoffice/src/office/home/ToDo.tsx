import type { PurchaseSummary } from '@motorcycle-parts/shared/buying/purchase-orders/purchase-schemas';
import type { Suggestion } from '@motorcycle-parts/shared/buying/to-order/suggestion-schemas';
import type { Overview } from '@motorcycle-parts/shared/office/reports/report-schemas';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { formatCount, formatDay } from '@motorcycle-parts/shared/platform/locale/locale';
import { sum } from '@motorcycle-parts/shared/platform/money/share';
import { type OrderStage, STAGE_LABELS } from '@motorcycle-parts/shared/selling/orders/order-labels';
import type { ReturnCounts } from '@motorcycle-parts/shared/selling/returns/return-schemas';
import type { ReturnStage } from '@motorcycle-parts/shared/selling/returns/return-wording';
import { Box, Card, CardActionArea, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { useGetList } from 'react-admin';
import { Link as RouterLink } from 'react-router-dom';
import { useFlagCount } from '../../catalogue/fitment/FitmentFlags.tsx';
import {
  PARTS_WITHOUT_WEIGHT,
  useNeedsWeights,
  useWeightlessCount,
} from '../../catalogue/parts/without-weight.ts';
import { Can } from '../../people/roles/Can.tsx';
import { personalDataAddress } from '../../people/users/PersonalDataLink.tsx';
import type { Row } from '../../platform/api/data-provider.ts';
import { listAddress } from '../../platform/lists/filters.tsx';
import { useOnly } from '../../platform/records/use-only.ts';
import { useShop, useWarehouse } from '../../platform/settings/use-shop.ts';
import { TONES } from '../../platform/theme/colours.ts';
import { usesReturns } from '../../selling/returns/uses-returns.ts';
import { APPLICATIONS, useApplications } from '../../selling/trade/TradeAccountList.tsx';
import { useErasureRequests } from '../personal-data/ErasureRequests.tsx';

interface TileProps {
  label: string;
  to: string;
  count: number;
  /** Whether any at all means that something has gone wrong. */
  alarming?: boolean;
  /** Every shop has this work, so its tile stays when there is none. */
  daily?: boolean;
}

const OPEN_ENQUIRIES = listAddress('enquiries', { status: 'open' });
const FAILED_MAIL = listAddress('mail', { problems: true });

const row = {
  display: 'grid',
  gridTemplateColumns: { xs: 'repeat(3, 1fr)', sm: 'repeat(auto-fit, minmax(170px, 1fr))' },
  gap: { xs: 1, sm: 2 },
};
const inside = { height: '100%', p: { xs: 1.5, sm: 2.5 }, '&.Mui-focusVisible': { outlineOffset: -2 } };

function Tile({ label, to, count, alarming, daily }: TileProps): ReactNode {
  if (count === 0 && !daily) return null;
  const alarm = alarming && { ...TONES.bad, borderColor: 'error.main' };
  return (
    <Card sx={{ color: count ? 'text.primary' : 'text.secondary', ...alarm }}>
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

function ReturnTiles(): ReactNode {
  const enabled = usesReturns(useShop());
  const { data } = useOnly<ReturnCounts>('returns/counts', undefined, { enabled, refetchInterval: 60_000 });
  const { requested = 0, received = 0 } = data ?? {};
  const at = (stage: ReturnStage): string => listAddress('returns', { stage });
  if (!enabled) return null;
  return (
    <>
      <Tile label="Returns to answer" to={at('requested')} count={requested} />
      <Tile label="Returns to refund" to={at('received')} count={received} />
    </>
  );
}

function ApplicationsTile(): ReactNode {
  const { count, newest } = useApplications();
  const to = count === 1 ? `/customers/${newest?._id}` : APPLICATIONS;
  return <Tile label="Trade applications" to={to} count={count} />;
}

function ErasureTile(): ReactNode {
  const { data: [first] = [], total = 0 } = useErasureRequests();
  if (!first) return null;
  const label = `To erase, ${total > 1 ? 'the first ' : ''}by ${formatDay(first.dueOn)}`;
  return <Tile label={label} to={personalDataAddress(total > 1 ? '' : first.email)} count={total} />;
}

function FitmentTile(): ReactNode {
  return <Tile label="Fitment to check" to="/fitment-flags" count={useFlagCount()} />;
}

function ToOrderTile(): ReactElement {
  const { data } = useOnly<{ items: Suggestion[] }>(
    'purchase-orders/suggestions',
    { unassigned: true },
    { gcTime: 0 },
  );
  const count = sum(data?.items ?? [], ({ lines, more }) => lines.length + more);
  return <Tile label="Parts to order" to="/to-order" count={count} />;
}

function LateDeliveriesTile(): ReactNode {
  const query = { filter: { status: 'sent' }, pagination: { page: 1, perPage: LIMITS.pageSize } };
  const { data = [] } = useGetList<Row<PurchaseSummary>>('purchase-orders', query);
  const count = data.filter(({ late }) => late).length;
  return (
    <Tile
      label="Deliveries overdue"
      to={listAddress('purchase-orders', query.filter)}
      count={count}
      alarming
    />
  );
}

function WeightlessTile(): ReactNode {
  return <Tile label="Parts without a weight" to={PARTS_WITHOUT_WEIGHT} count={useWeightlessCount() ?? 0} />;
}

/** Counts the work that waits, for whoever may do it. */
export function ToDo({ overview }: { overview: Overview }): ReactElement {
  const needsWeights = useNeedsWeights();
  const hasWarehouse = useWarehouse();
  return (
    <Box component="section" aria-label="What needs doing" sx={row}>
      <Tile {...ordersAt('to_pack')} count={overview.toPack} daily />
      <Tile {...ordersAt('awaiting_payment')} count={overview.awaitingPayment} daily />
      <Can permission="buying.manage">{hasWarehouse && <ToOrderTile />}</Can>
      {hasWarehouse && <LateDeliveriesTile />}
      <Can permission="trade.manage">
        <Tile
          label="Accounts overdue"
          to={listAddress('debtors', { standing: 'overdue' })}
          count={overview.overdueAccounts}
        />
      </Can>
      <ReturnTiles />
      <Can permission="trade.manage">
        <ApplicationsTile />
      </Can>
      <Tile label="Enquiries" to={OPEN_ENQUIRIES} count={overview.enquiries} />
      <Can permission="users.erase">
        <ErasureTile />
      </Can>
      <FitmentTile />
      {/* With the warehouse, reorder levels say what is short, and "Parts to order" counts it. */}
      {!hasWarehouse && <Tile label="Low stock" to="/low-stock" count={overview.lowStock} daily />}
      <Can permission="parts.edit">{needsWeights && <WeightlessTile />}</Can>
      <Can permission="orders.refund">
        <Tile {...ordersAt('problems')} count={overview.paymentProblems} alarming />
      </Can>
      <Can permission="mail.manage">
        <Tile label="Mail failures" to={FAILED_MAIL} count={overview.mailProblems} alarming />
      </Can>
      <Can permission="connections.manage">
        <Tile label="Webhooks failing" to="/settings/connections" count={overview.webhookProblems} alarming />
      </Can>
    </Box>
  );
}
