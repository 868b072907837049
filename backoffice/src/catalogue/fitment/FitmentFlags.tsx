import { describeBike } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import type { FitmentFlag } from '@motorcycle-parts/shared/catalogue/fitment/flag-schemas';
import { counted } from '@motorcycle-parts/shared/platform/locale/locale';
import { Alert, Box } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { DataTable, Link, useGetList } from 'react-admin';
import { useCan } from '../../people/roles/Can.tsx';
import type { ShopResource } from '../../people/roles/resource.tsx';
import type { Row } from '../../platform/api/data-provider.ts';
import { When } from '../../platform/display/figures.tsx';
import { Clamp, Detail } from '../../platform/display/Text.tsx';
import { ListPage } from '../../platform/lists/ListPage.tsx';
import { useCount } from '../../platform/records/use-count.ts';
import { useShop } from '../../platform/settings/use-shop.ts';
import { claimOf, FlagActions } from './FlagActions.tsx';

const Column = DataTable.Col<FitmentFlag>;
const SHOWN_REPORTS = 3;

function FlagDetails({ flag }: { flag: FitmentFlag }): ReactElement {
  const { bike, reports } = flag;
  return (
    <Box
      role="group"
      aria-label={`${flag.part.name}, ${describeBike(bike)}`}
      sx={{ overflowWrap: 'anywhere' }}
    >
      <strong>Did not fit a {describeBike(bike)}</strong>
      {reports.length > 1 && ` · ${counted(reports.length, 'return')}`}
      <div>{claimOf(flag)}</div>
      {reports.slice(0, SHOWN_REPORTS).map(({ returnId, comment, at }) => (
        <Box key={returnId} sx={{ display: 'flex', gap: 1, mt: 0.25, typography: 'caption' }}>
          <Link to={`/returns/${returnId}`} color="inherit" underline="always" sx={{ flexShrink: 0 }}>
            Return of <When at={at} />
          </Link>
          {comment && <Clamp>{`“${comment}”`}</Clamp>}
        </Box>
      ))}
      <FlagActions flag={flag} />
    </Box>
  );
}

/** The flags of one part, for its fitment section. */
export function FlagNotices({ partId }: { partId: string }): ReactNode {
  const enabled = useShop().hasReturns;
  const { data = [] } = useGetList<Row<FitmentFlag>>('fitment-flags', { filter: { partId } }, { enabled });
  return data.map((flag) => (
    <Alert key={flag._id} role="note" severity="warning">
      <FlagDetails flag={flag} />
    </Alert>
  ));
}

function flagCell(flag: FitmentFlag): ReactElement {
  const { _id, name, sku } = flag.part;
  return (
    <Box sx={{ display: 'grid', gap: { xs: 0.5, md: 3 }, gridTemplateColumns: { md: '1fr 2fr' }, py: 1 }}>
      <div>
        <Link to={`/parts/${_id}`}>
          <Clamp>{name}</Clamp>
        </Link>
        <Detail>{sku}</Detail>
      </div>
      <FlagDetails flag={flag} />
    </Box>
  );
}

function FlagList(): ReactElement {
  return (
    <ListPage
      title="Fitment to check"
      summary="Parts that came back because they did not fit. Their fitment stays as it is until you correct it."
      parent={{ to: '/returns', label: 'All returns' }}
      empty={{
        title: 'Nothing to check',
        text: 'A part is listed here when it is returned because it did not fit a bike.',
      }}
    >
      <Column label="Part" render={flagCell} />
    </ListPage>
  );
}

/** It has no menu entry. The home page's tile and the list of returns lead to it. */
export const fitmentFlagResource: ShopResource = {
  name: 'fitment-flags',
  list: FlagList,
  access: { list: 'parts.edit' },
};

export function useFlagCount(): number {
  const mayEdit = useCan('parts.edit');
  const enabled = useShop().hasReturns && mayEdit;
  return useCount('fitment-flags', {}, { enabled }) ?? 0;
}
