import {
  type NewPurchase,
  newPurchaseSchema,
  type Purchase,
} from '@motorcycle-parts/shared/buying/purchase-orders/purchase-schemas';
import type { Supplier } from '@motorcycle-parts/shared/buying/suppliers/supplier-schemas';
import { Alert } from '@mui/material';
import type { ReactElement } from 'react';
import { CreateBase, Link, TextInput } from 'react-admin';
import { useFormContext } from 'react-hook-form';
import { Navigate } from 'react-router-dom';
import { useSuppliers } from '../../catalogue/supplies/use-suppliers.ts';
import { amountText } from '../../platform/display/figures.tsx';
import { NativeSelectInput } from '../../platform/forms/inputs.tsx';
import { PageForm } from '../../platform/forms/PageForm.tsx';
import { Page } from '../../platform/layout/Page.tsx';
import { Columns, Section } from '../../platform/layout/Section.tsx';
import { Loading } from '../../platform/layout/States.tsx';
import { EditRecord } from '../../platform/records/RecordPage.tsx';
import { DraftLines, type DraftValues } from './DraftLines.tsx';
import { ALL_PURCHASES } from './PurchaseStatus.tsx';

const BLANK: DraftValues = { supplierId: '', note: '', pick: '', lines: [] };
const FORM = {
  submit: 'Save draft',
  done: 'Draft saved',
  schema: newPurchaseSchema,
  names: { supplierId: 'Supplier' },
};

function DraftInputs({ purchase }: { purchase?: Purchase }): ReactElement {
  const { data: suppliers, error } = useSuppliers<Supplier>();
  const choices = {
    ...(purchase && { [purchase.supplierId]: purchase.supplierName }),
    ...Object.fromEntries(suppliers?.map(({ _id, name }) => [_id, name]) ?? []),
  };
  const { getValues, setValue } = useFormContext<DraftValues>();

  // A saved draft's costs are those of its supplier, and must not be quoted to another.
  function forgetCosts(): void {
    if (purchase)
      setValue(
        'lines',
        getValues('lines').map((line) => ({ ...line, cost: '' })),
      );
  }

  const side = (
    <Section title="Supplier">
      {error && <Alert severity="error">The suppliers could not be loaded. {error.message}</Alert>}
      {suppliers?.length === 0 && (
        <Alert severity="info">
          There are no suppliers yet.{' '}
          <Link to="/suppliers" color="inherit" underline="always">
            Add one
          </Link>
        </Alert>
      )}
      <NativeSelectInput
        source="supplierId"
        label="Order from"
        emptyText="Choose"
        choices={choices}
        onChange={forgetCosts}
      />
      <TextInput multiline minRows={2} source="note" label="Note to the supplier" />
    </Section>
  );
  return (
    <Columns side={side}>
      <DraftLines />
    </Columns>
  );
}

export function NewDraft(): ReactElement {
  return (
    <Page title="New purchase order" parent={ALL_PURCHASES}>
      <CreateBase authLoading={<Loading />}>
        <PageForm<DraftValues, NewPurchase>
          {...FORM}
          values={BLANK}
          once={({ supplierId }) => ['purchase', supplierId]}
          next={({ id }) => `/purchase-orders/${id}`}
        >
          <DraftInputs />
        </PageForm>
      </CreateBase>
    </Page>
  );
}

function editor(purchase: Purchase): ReactElement {
  const { _id, number, supplierId, note, currency } = purchase;
  const to = `/purchase-orders/${_id}`;
  if (purchase.status !== 'draft') return <Navigate replace to={to} />;
  const lines = purchase.lines.map(({ partId, name, sku, quantity, cost = null }) => ({
    partId,
    name,
    sku,
    quantity: String(quantity),
    cost: amountText(cost, currency),
  }));
  return (
    <Page title={`Change ${number}`} parent={{ to, label: number }}>
      <PageForm
        {...FORM}
        values={{ ...BLANK, supplierId, note, lines }}
        update={`purchase-orders/${_id}`}
        next={() => to}
      >
        <DraftInputs purchase={purchase} />
      </PageForm>
    </Page>
  );
}

export function EditDraft(): ReactElement {
  return <EditRecord waiting={{ title: 'Purchase order', parent: ALL_PURCHASES }}>{editor}</EditRecord>;
}
