import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import {
  describeRange,
  sellableRange,
  whySoldOut,
} from '@motorcycle-parts/shared/catalogue/parts/sellable-range';
import { Alert } from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-admin';
import { Can } from '../../people/roles/Can.tsx';
import { DialogButton } from '../../platform/actions/DialogButton.tsx';
import { Facts } from '../../platform/display/Facts.tsx';
import { Detail } from '../../platform/display/Text.tsx';
import { Panel } from '../../platform/layout/Section.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { AdjustStock } from './AdjustStock.tsx';
import { OnOrder } from './OnOrder.tsx';

interface Props {
  /** Left out for a new part. */
  part?: Part;
  /** As they stand in the form. Left out while they are not valid. */
  quantities?: { minqty: number; maxqty: number };
}

/** The part's stock, and what customers can order of it. */
export function StockSummary({ part, quantities }: Props): ReactElement {
  const limits = useShop().quantityLimits;
  const sellable = quantities && sellableRange(quantities, limits);
  const why = sellable && whySoldOut({ maxqty: quantities.maxqty, sellable });
  const short = (part?.reserved ?? 0) - (part?.onHand ?? 0);
  return (
    <Panel>
      <Facts
        facts={{
          'On the shelf': part?.onHand,
          'Reserved for open orders': part?.reserved,
          'Available quantity': part?.maxqty,
          'Customers see': sellable && describeRange(sellable),
        }}
      />
      {part && <OnOrder partId={part._id} />}
      {why && (
        <Alert severity="info" role="note">
          {why}
        </Alert>
      )}
      {short > 0 && <Alert severity="warning">Open orders need {short} more than the shelf holds.</Alert>}
      {limits === 'strict' && !part?.backorder && (
        <Detail>
          An order must be above the minimum and below what is available, so the last unit stays unsold.
          <Can permission="settings.change">
            {' '}
            You can change this in{' '}
            <Link to="/settings/orders" underline="always">
              Settings
            </Link>
            .
          </Can>
        </Detail>
      )}
      {part && <DialogButton label="Adjust stock" opens={<AdjustStock part={part} />} />}
    </Panel>
  );
}
