import type { Part } from '@motorcycle-parts/shared/parts/part-schemas';
import Box from '@mui/material/Box';
import Link from '@mui/material/Link';
import Stack from '@mui/material/Stack';
import type { ReactElement } from 'react';
import { DataTable } from 'react-admin';
import { Link as RouterLink } from 'react-router-dom';
import type { Row } from '../api/data-provider.ts';
import { Badge } from '../display/Badge.tsx';
import { Detail } from '../display/Detail.tsx';
import { Notice } from '../layout/States.tsx';
import { ListPage } from '../lists/ListPage.tsx';
import { Table } from '../lists/Table.tsx';
import { PartPicture } from '../parts/PartPicture.tsx';

const Column = DataTable.Col<Row<Part>>;

export function LowPart({ part }: { part: Part }): ReactElement {
  return (
    <Stack direction="row" spacing={1.5} sx={{ alignItems: 'center', minWidth: 0 }}>
      <PartPicture img={part.img} size={40} />
      <Box sx={{ minWidth: 0, lineHeight: 1.25 }}>
        <Link component={RouterLink} to={`/parts/${part._id}`} color="inherit">
          {part.name}
        </Link>
        <Detail>{part.sku}</Detail>
      </Box>
    </Stack>
  );
}

export function LeftBadge({ part: { maxqty } }: { part: Part }): ReactElement {
  return maxqty > 0 ? <Badge tone="waiting">{`${maxqty} left`}</Badge> : <Badge tone="bad">none left</Badge>;
}

export function LowStockList(): ReactElement {
  return (
    <ListPage
      title="Low stock"
      sort={{ field: 'maxqty', order: 'ASC' }}
      filters={null}
      empty={
        <Notice
          title="Nothing is running out"
          text="You choose what counts as low in Settings, under Orders."
        />
      }
    >
      <Table>
        <Column source="name" label="Part" render={(part) => <LowPart part={part} />} />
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
