import { formatCount } from '@motorcycle-parts/shared/platform/locale/locale';
import type { ReactElement } from 'react';
import { DataTable } from 'react-admin';

type Props = { source: string; label: string; className?: string; disableSort?: boolean };

export function CountColumn(column: Props): ReactElement {
  return (
    <DataTable.Col
      {...column}
      align="right"
      sortByOrder="DESC"
      render={(row) => formatCount(row[column.source])}
    />
  );
}
