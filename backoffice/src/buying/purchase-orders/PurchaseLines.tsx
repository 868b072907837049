import type {
  Purchase,
  PurchaseLine,
} from '@motorcycle-parts/shared/buying/purchase-orders/purchase-schemas';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import CancelIcon from '@mui/icons-material/BlockOutlined';
import DateIcon from '@mui/icons-material/EventOutlined';
import type { ReactElement } from 'react';
import { useCan } from '../../people/roles/Can.tsx';
import { DialogButton } from '../../platform/actions/DialogButton.tsx';
import { ICON_BUTTON } from '../../platform/actions/RecordButtons.tsx';
import { Badge, Detail } from '../../platform/display/Text.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { LineList, LineRow } from './LineList.tsx';
import { numbersOf } from './line-values.ts';
import { describeDue } from './PurchaseStatus.tsx';
import { CancelRest, MoveDate } from './PurchaseSteps.tsx';

function progressOf(line: PurchaseLine): string {
  const { quantity, received, cancelled, toCome } = line;
  return [
    received > 0 && `${received} received`,
    received > quantity && `${received - quantity} over`,
    cancelled > 0 && `${cancelled} cancelled`,
    toCome > 0 && line.expectedOn && `${toCome} ${describeDue(line)}`,
  ]
    .filter(Boolean)
    .join(', ');
}

function LineSteps(props: { purchase: Purchase; line: PurchaseLine }): ReactElement {
  const { name, toCome } = props.line;
  const moving = `Move the date of ${name}`;
  const cancelling = `Cancel the rest of ${name}`;
  // Finished lines keep the room, so that the figures stay in a column.
  return (
    <div style={{ whiteSpace: 'nowrap', visibility: toCome ? undefined : 'hidden' }}>
      <DialogButton
        {...ICON_BUTTON}
        title={moving}
        aria-label={moving}
        label={<DateIcon fontSize="small" />}
        opens={<MoveDate {...props} />}
      />
      <DialogButton
        {...ICON_BUTTON}
        title={cancelling}
        aria-label={cancelling}
        label={<CancelIcon fontSize="small" />}
        opens={<CancelRest {...props} />}
      />
    </div>
  );
}

export function PurchaseLines({ title, purchase }: { title: string; purchase: Purchase }): ReactElement {
  const hasSteps = useCan('buying.manage') && purchase.status === 'sent';
  return (
    <Section title={title}>
      <LineList label="Parts">
        {purchase.lines.map((line) => (
          <LineRow
            key={line.partId}
            name={line.name}
            details={numbersOf(line)}
            notes={
              line.toCome > 0 &&
              line.waiting > 0 && <Badge tone="waiting">{`customers wait for ${line.waiting}`}</Badge>
            }
          >
            <div>
              <strong>{line.quantity}</strong>
              {typeof line.cost === 'number' ? ` × ${formatMoney(line.cost, purchase.currency)}` : ' ordered'}
              <Detail>{progressOf(line)}</Detail>
            </div>
            {hasSteps && <LineSteps purchase={purchase} line={line} />}
          </LineRow>
        ))}
      </LineList>
    </Section>
  );
}
