import { STOCK_REASONS } from '@motorcycle-parts/shared/catalogue/stock/stock-reasons';
import type { Movement } from '@motorcycle-parts/shared/catalogue/stock/stock-schemas';
import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import type { Row } from '../../platform/api/data-provider.ts';
import { Entries, type Entry } from '../../platform/display/Entries.tsx';
import { Detail } from '../../platform/display/Text.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { InnerList } from '../../platform/lists/InnerList.tsx';
import { RecordLink } from '../../platform/records/RecordLink.tsx';

function signed(change: number): string {
  return `${change < 0 ? '−' : '+'}${Math.abs(change)}`;
}

function entry(movement: Movement): Entry {
  const { _id, reason, note, orderId, orderNumber, by, at, onHandChange, reservedChange } = movement;
  const order = orderId && (
    <RecordLink reference="orders" id={orderId} underline="always">
      #{orderNumber}
    </RecordLink>
  );
  const title = (
    <>
      {STOCK_REASONS[reason]} {order}
    </>
  );
  const aside = (
    <Box sx={{ textAlign: 'right', whiteSpace: 'nowrap' }}>
      {onHandChange !== 0 && <strong>{signed(onHandChange)} on the shelf</strong>}
      {reservedChange !== 0 && <Detail>{signed(reservedChange)} reserved</Detail>}
    </Box>
  );
  return { key: _id, title, text: note, at, detail: by, aside };
}

export function StockHistory({ partId }: { partId: string }): ReactElement {
  return (
    <Section title="Stock history">
      <InnerList<Row<Movement>>
        resource={`parts/${partId}/stock`}
        perPage={10}
        none="This part has had no stock yet."
      >
        {(movements) => <Entries items={movements} entry={entry} />}
      </InnerList>
    </Section>
  );
}
