import { STOCK_REASONS } from '@motorcycle-parts/shared/catalogue/stock/stock-reasons';
import type { Movement } from '@motorcycle-parts/shared/catalogue/stock/stock-schemas';
import { Box, ListItem, List as MuiList, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import type { Row } from '../../platform/api/data-provider.ts';
import { Detail } from '../../platform/display/Detail.tsx';
import { When } from '../../platform/display/When.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { InnerList } from '../../platform/lists/InnerList.tsx';
import { RecordLink } from '../../platform/records/RecordLink.tsx';

function signed(change: number): string {
  return `${change < 0 ? '−' : '+'}${Math.abs(change)}`;
}

function movementItem(movement: Movement): ReactElement {
  const { _id, reason, note, orderId, orderNumber, by, at, onHandChange, reservedChange } = movement;
  return (
    <ListItem
      key={_id}
      disableGutters
      sx={{ alignItems: 'baseline', gap: 2, borderTop: 1, borderColor: 'divider' }}
    >
      <Box sx={{ flex: 1, minWidth: 0, overflowWrap: 'anywhere' }}>
        <Typography sx={{ fontWeight: 600 }}>
          {STOCK_REASONS[reason]}{' '}
          {orderId && (
            <RecordLink reference="orders" id={orderId} underline="always">
              #{orderNumber}
            </RecordLink>
          )}
        </Typography>
        {note && <Typography variant="body2">{note}</Typography>}
        <Detail>
          <When at={at} withTime />
          {by && ` · ${by}`}
        </Detail>
      </Box>
      <Box sx={{ textAlign: 'right', whiteSpace: 'nowrap', typography: 'body2' }}>
        {onHandChange !== 0 && (
          <div>
            <strong>{signed(onHandChange)}</strong> on the shelf
          </div>
        )}
        {reservedChange !== 0 && (
          <Box sx={{ color: 'text.secondary' }}>{signed(reservedChange)} reserved</Box>
        )}
      </Box>
    </ListItem>
  );
}

export function StockHistory({ partId }: { partId: string }): ReactElement {
  return (
    <Section title="Stock history">
      <InnerList<Row<Movement>>
        resource={`parts/${partId}/stock`}
        perPage={10}
        none="This part has had no stock yet."
      >
        {(movements) => <MuiList disablePadding>{movements.map(movementItem)}</MuiList>}
      </InnerList>
    </Section>
  );
}
