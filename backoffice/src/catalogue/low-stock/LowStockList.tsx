import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { formatCount } from '@motorcycle-parts/shared/platform/locale/locale';
import { Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { DataTable, Link, type SortPayload, useGetList } from 'react-admin';
import type { ShopResource } from '../../people/roles/resource.tsx';
import type { Row } from '../../platform/api/data-provider.ts';
import { Entries, type Entry } from '../../platform/display/Entries.tsx';
import { Badge } from '../../platform/display/Text.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { Pending } from '../../platform/layout/States.tsx';
import { ListPage } from '../../platform/lists/ListPage.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { PartLabel } from '../parts/PartLabel.tsx';

const Column = DataTable.Col<Part>;

const LOWEST_FIRST: SortPayload = { field: 'maxqty', order: 'ASC' };

const partAddress = (id: string | number): string => `/parts/${id}`;

function leftBadge({ maxqty }: Part): ReactElement {
  return maxqty > 0 ? <Badge tone="waiting">{`${maxqty} left`}</Badge> : <Badge tone="bad">none left</Badge>;
}

function LowStockList(): ReactElement {
  const { lowStock } = useShop();
  return (
    <ListPage
      title="Low stock"
      summary={`Parts with ${lowStock} or fewer available. Open one to adjust its stock.`}
      sort={LOWEST_FIRST}
      rowClick={partAddress}
      parent={{ to: '/', label: 'Home' }}
      empty={{
        title: 'Nothing is running out',
        text: 'An admin chooses what counts as low in Settings, under Orders.',
      }}
    >
      <Column source="name" label="Part" render={(part) => <PartLabel part={part} />} />
      <Column disableSort source="onHand" label="On the shelf" className="wide" align="right" />
      <Column disableSort source="reserved" className="wide" align="right" />
      <Column source="maxqty" label="Available" align="right" render={leftBadge} />
    </ListPage>
  );
}

function lowEntry(part: Row<Part>): Entry {
  const aside = (
    <Link to={partAddress(part.id)} aria-hidden tabIndex={-1}>
      {leftBadge(part)}
    </Link>
  );
  return { key: part.id, title: <PartLabel part={part} />, aside };
}

/** The lowest few, for the home page. */
export function LowStockSection(): ReactElement {
  const { lowStock } = useShop();
  const query = useGetList<Row<Part>>('low-stock', {
    pagination: { page: 1, perPage: 5 },
    sort: LOWEST_FIRST,
  });
  const { data, total = 0 } = query;
  return (
    <Section title="Low stock" hint={`Parts with ${lowStock} or fewer available.`}>
      {!data && <Pending query={query} />}
      {data?.length === 0 && <Typography color="textSecondary">Nothing is running out.</Typography>}
      <Entries items={data ?? []} entry={lowEntry} />
      {data && total > data.length && (
        <Link to="/low-stock" variant="body2">
          See all {formatCount(total)}
        </Link>
      )}
    </Section>
  );
}

export const lowStockResource: ShopResource = {
  name: 'low-stock',
  path: 'stock/low',
  list: LowStockList,
  access: { list: 'stock.keep' },
};
