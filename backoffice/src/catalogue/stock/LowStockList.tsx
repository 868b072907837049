import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import type { ReactElement } from 'react';
import { DataTable } from 'react-admin';
import type { Row } from '../../platform/api/data-provider.ts';
import { Badge } from '../../platform/display/Badge.tsx';
import { Notice } from '../../platform/layout/States.tsx';
import { ListPage } from '../../platform/lists/ListPage.tsx';
import { Table } from '../../platform/lists/Table.tsx';
import { PartLabel } from '../parts/PartLabel.tsx';

const Column = DataTable.Col<Row<Part>>;

export function LeftBadge({ part: { maxqty } }: { part: Part }): ReactElement {
  return maxqty > 0 ? <Badge tone="waiting">{`${maxqty} left`}</Badge> : <Badge tone="bad">none left</Badge>;
}

export function LowStockList(): ReactElement {
  return (
    <ListPage
      title="Low stock"
      sort={{ field: 'maxqty', order: 'ASC' }}
      parent={{ to: '/', label: 'Home' }}
      empty={
        <Notice
          title="Nothing is running out"
          text="You choose what counts as low in Settings, under Orders."
        />
      }
    >
      <Table>
        <Column source="name" label="Part" render={(part) => <PartLabel part={part} />} />
        <Column disableSort source="onHand" label="On the shelf" className="wide" align="right" />
        <Column disableSort source="reserved" label="Reserved" className="wide" align="right" />
        <Column
          source="maxqty"
          label="Available"
          align="right"
          render={(part) => <LeftBadge part={part} />}
        />
      </Table>
    </ListPage>
  );
}
