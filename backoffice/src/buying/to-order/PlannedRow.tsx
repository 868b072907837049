import { counted } from '@motorcycle-parts/shared/platform/locale/locale';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import MoveIcon from '@mui/icons-material/SwapHorizOutlined';
import { Fragment, type ReactElement } from 'react';
import { Link } from 'react-admin';
import { ICON_BUTTON } from '../../platform/actions/RecordButtons.tsx';
import { Badge, Detail } from '../../platform/display/Text.tsx';
import { LineField, LineRow } from '../purchase-orders/LineList.tsx';
import { numbersOf, unitsOf } from '../purchase-orders/line-values.ts';
import type { Choose, PlannedLine } from './planned-lines.ts';
import { SupplierMenu } from './SupplierMenu.tsx';

const ORDERS_SHOWN = 6;

function Reasons({ line }: { line: PlannedLine }): ReactElement {
  const { waiting, missing, orders, refill, available, reorderAt, onOrder, unpaidAhead, supplierStock } =
    line;
  const forOrders = [waiting > 0 && `${waiting} awaited`, missing > 0 && `${missing} missing from the shelf`];
  const others = [
    refill > 0 && `${refill} for the shelf (${available} available, reorder at ${reorderAt})`,
    onOrder > 0 && `less ${onOrder} on order`,
  ];
  return (
    <>
      {orders.length > 0 && (
        <div>
          <Badge tone="waiting">{forOrders.filter(Boolean).join(', ')}</Badge> for
          {orders.slice(0, ORDERS_SHOWN).map(({ orderId, number }) => (
            <Fragment key={orderId}>
              {' '}
              <Link to={`/orders/${orderId}`} underline="always">
                #{number}
              </Link>
            </Fragment>
          ))}
          {orders.length > ORDERS_SHOWN && ` and ${orders.length - ORDERS_SHOWN} more`}
        </div>
      )}
      <div>{others.filter(Boolean).join(', ')}</div>
      {unpaidAhead > 0 && (
        <Detail>
          Older unpaid orders wait for {counted(unpaidAhead, 'more unit')}, and get theirs first.
        </Detail>
      )}
      {supplierStock === 0 && <Badge tone="bad">the supplier has none</Badge>}
    </>
  );
}

export function PlannedRow({
  line,
  currency,
  choose,
}: {
  line: PlannedLine;
  currency: string;
  choose: Choose;
}): ReactElement {
  const { partId, name, typed, cost, supplies } = line;
  const moving = `Choose the supplier of ${name}`;
  return (
    <LineRow
      name={
        <Link to={`/parts/${partId}`} color="inherit">
          {name}
        </Link>
      }
      details={numbersOf(line)}
      notes={<Reasons line={line} />}
    >
      <LineField
        label={`Quantity of ${name}`}
        value={typed}
        error={unitsOf(typed) === undefined}
        onChange={(text) => choose([partId], { typed: text })}
      />
      <div style={{ minWidth: 84 }}>{cost === null ? 'no cost' : `× ${formatMoney(cost, currency)}`}</div>
      <SupplierMenu
        {...ICON_BUTTON}
        title={moving}
        aria-label={moving}
        supplies={supplies}
        onChoose={(supplierId) => choose([partId], { supplierId })}
      >
        <MoveIcon fontSize="small" />
      </SupplierMenu>
    </LineRow>
  );
}
