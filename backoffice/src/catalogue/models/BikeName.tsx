import { bikeAddress } from '@motorcycle-parts/shared/catalogue/bike-pages/bike-address';
import { describeBike, type ModelName } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import type { Bike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import OpenIcon from '@mui/icons-material/OpenInNew';
import { Link, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { Badge, Detail } from '../../platform/display/Text.tsx';

interface Props {
  bike: Bike & { duplicateOf: ModelName | null };
  hasPage: boolean;
}

/** Leads to the bike's page in the shop, if it has one. */
export function BikeName({ bike, hasPage }: Props): ReactElement {
  const name = describeBike(bike);
  return (
    <>
      <Typography sx={{ fontWeight: 600 }}>
        {hasPage ? (
          <Link href={bikeAddress(bike)} target="_blank" color="inherit">
            {name}
            <OpenIcon
              titleAccess="Its page in the shop"
              sx={{ ml: 0.5, fontSize: 14, verticalAlign: -1, color: 'text.secondary' }}
            />
          </Link>
        ) : (
          name
        )}
      </Typography>
      {bike.duplicateOf && (
        <Detail>
          <Badge tone="waiting">duplicate?</Badge> Looks like {describeBike(bike.duplicateOf)}
        </Detail>
      )}
    </>
  );
}
