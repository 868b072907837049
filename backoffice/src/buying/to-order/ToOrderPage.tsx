import type { Supplier } from '@motorcycle-parts/shared/buying/suppliers/supplier-schemas';
import type { Suggestion } from '@motorcycle-parts/shared/buying/to-order/suggestion-schemas';
import { counted } from '@motorcycle-parts/shared/platform/locale/locale';
import { Alert, Button, Card, Stack } from '@mui/material';
import { type ReactElement, type ReactNode, useCallback, useDeferredValue, useState } from 'react';
import { Link } from 'react-admin';
import { Link as RouterLink } from 'react-router-dom';
import { useSuppliers } from '../../catalogue/supplies/use-suppliers.ts';
import type { ShopResource } from '../../people/roles/resource.tsx';
import { Page } from '../../platform/layout/Page.tsx';
import { Notice, OutOfDate, Pending } from '../../platform/layout/States.tsx';
import { listAddress } from '../../platform/lists/filters.tsx';
import { useCount } from '../../platform/records/use-count.ts';
import { useOnly } from '../../platform/records/use-only.ts';
import { type Choices, type Choose, plannedLines } from './planned-lines.ts';
import { SupplierSection } from './SupplierSection.tsx';

const DRAFTS = { status: 'draft' };

/** A draft keeps its parts off this page, so one that is forgotten would leave customers waiting. */
function UnsentDrafts(): ReactNode {
  const total = useCount('purchase-orders', DRAFTS);
  if (!total) return null;
  return (
    <Alert role="note" severity="warning">
      The parts of{' '}
      <Link to={listAddress('purchase-orders', DRAFTS)} color="inherit" underline="always">
        {counted(total, 'unsent draft')}
      </Link>{' '}
      count as on order, and are left out here.
    </Alert>
  );
}

/** The first supplier fills the screen, so it is drawn without waiting for the others. */
function FirstThenRest({ sections }: { sections: ReactNode[] }): ReactNode {
  return useDeferredValue(true, false) ? sections : sections.slice(0, 1);
}

function Suggestions(): ReactElement {
  const query = useOnly<{ items: Suggestion[] }>(
    'purchase-orders/suggestions',
    { unassigned: true },
    { gcTime: 0 },
  );
  const suppliers = useSuppliers<Supplier>();
  const [choices, setChoices] = useState<Choices>({});
  const choose = useCallback<Choose>(
    (partIds, choice) =>
      setChoices((before) => ({
        ...before,
        ...Object.fromEntries(partIds.map((id) => [id, choice ? { ...before[id], ...choice } : {}])),
      })),
    [],
  );
  if (!query.data || !suppliers.data) return <Pending query={query.data ? suppliers : query} />;

  const { items } = query.data;
  const groups = plannedLines(items, choices);
  const sections = [...suppliers.data, undefined].flatMap((supplier) => {
    const id = supplier?._id ?? null;
    const lines = groups.get(id);
    const more = items.find(({ supplierId }) => supplierId === id)?.more ?? 0;
    return lines ? <SupplierSection key={id} {...{ supplier, lines, more, choose }} /> : [];
  });
  return (
    <Stack sx={{ gap: 2 }}>
      <OutOfDate query={query} />
      <FirstThenRest sections={sections} />
      {items.length === 0 && (
        <Card>
          <Notice
            title="Nothing to order"
            text="A part shows here when a paid order waits for it, or when it is down to its reorder level."
          />
        </Card>
      )}
      <UnsentDrafts />
    </Stack>
  );
}

function ToOrderPage(): ReactElement {
  return (
    <Page
      title="To order"
      summary="What paid orders wait for and what is running out, less what is on order. A quantity of 0 leaves a line out."
      actions={
        <Button component={RouterLink} to="/purchase-orders/create">
          New purchase order
        </Button>
      }
    >
      <Suggestions />
    </Page>
  );
}

export const toOrderResource: ShopResource = {
  name: 'to-order',
  label: 'To order',
  list: ToOrderPage,
  access: { list: 'buying.manage' },
};
