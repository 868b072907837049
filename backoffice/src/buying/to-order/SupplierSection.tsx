import type { Supplier } from '@motorcycle-parts/shared/buying/suppliers/supplier-schemas';
import { counted, formatCount } from '@motorcycle-parts/shared/platform/locale/locale';
import { Button } from '@mui/material';
import { type ReactElement, useState } from 'react';
import { Detail } from '../../platform/display/Text.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { LineList } from '../purchase-orders/LineList.tsx';
import { OrderButtons } from './OrderButtons.tsx';
import { PlannedRow } from './PlannedRow.tsx';
import type { Choose, PlannedLine } from './planned-lines.ts';
import { SupplierMenu } from './SupplierMenu.tsx';

const LINES_SHOWN = 12;

interface Props {
  /** Left out for the parts that have none. */
  supplier?: Supplier;
  lines: PlannedLine[];
  /** The lines that the answer had no room for. */
  more: number;
  choose: Choose;
}

function hintOf(supplier: Supplier | undefined, usualDays: number): string {
  if (!supplier) return 'Choose one for this order, or open a part to give it a supplier for good.';
  const way = supplier.email || 'no e-mail address, so you pass the draft on yourself';
  return `About ${counted(supplier.leadDays ?? usualDays, 'day')} · ${way}`;
}

export function SupplierSection({ supplier, lines, more, choose }: Props): ReactElement {
  const { currency, leadDays } = useShop();
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? lines : lines.slice(0, LINES_SHOWN);
  return (
    <Section title={supplier?.name ?? 'No supplier'} hint={hintOf(supplier, leadDays)}>
      <LineList label="Parts">
        {shown.map((line) => (
          <PlannedRow key={line.partId} {...{ line, currency, choose }} />
        ))}
      </LineList>
      {shown.length < lines.length && (
        <Button variant="text" onClick={() => setShowsAll(true)}>
          Show all {formatCount(lines.length)} lines
        </Button>
      )}
      {more > 0 && <Detail>{counted(more, 'more part')} will be listed once these are ordered.</Detail>}
      {supplier ? (
        <OrderButtons supplier={supplier} planned={lines} choose={choose} />
      ) : (
        <SupplierMenu
          onChoose={(supplierId) =>
            choose(
              lines.map(({ partId }) => partId),
              { supplierId },
            )
          }
        >
          Choose a supplier for all
        </SupplierMenu>
      )}
    </Section>
  );
}
