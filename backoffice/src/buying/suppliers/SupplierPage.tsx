import { newSupplierSchema, type Supplier } from '@motorcycle-parts/shared/buying/suppliers/supplier-schemas';
import { counted } from '@motorcycle-parts/shared/platform/locale/locale';
import { keyOf } from '@motorcycle-parts/shared/platform/text/fold';
import { Button } from '@mui/material';
import type { ComponentType, ReactElement } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { DeleteButton } from '../../platform/actions/RecordButtons.tsx';
import { PageForm } from '../../platform/forms/PageForm.tsx';
import { Page } from '../../platform/layout/Page.tsx';
import { Columns, Section } from '../../platform/layout/Section.tsx';
import { listAddress } from '../../platform/lists/filters.tsx';
import { EditRecord } from '../../platform/records/RecordPage.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { SupplierInputs } from './SupplierInputs.tsx';
import { NEW_SUPPLIER, supplierRequest, supplierValues } from './supplier-values.ts';

const ALL_SUPPLIERS = { to: '/suppliers', label: 'All suppliers' };
const FORM = {
  schema: newSupplierSchema,
  names: { name: 'Name', percent: 'Percentage' },
  transform: supplierRequest,
};

export function NewSupplier(): ReactElement {
  return (
    <Page title="New supplier" parent={ALL_SUPPLIERS}>
      <PageForm
        {...FORM}
        submit="Add supplier"
        values={NEW_SUPPLIER}
        create="suppliers"
        once={({ name }) => ['supplier', keyOf(name)]}
        done="Supplier added"
        next={({ id }) => `/suppliers/${id}`}
      >
        <Columns side={null}>
          <SupplierInputs isNew />
        </Columns>
      </PageForm>
    </Page>
  );
}

/** What takes a supplier's list. It is passed in, because buying may not import the office. */
export type ListUpload = ComponentType<{ supplierId: string }>;

function Editor({ supplier, Upload }: { supplier: Supplier; Upload: ListUpload }): ReactElement {
  const { currency } = useShop();
  const { _id: supplierId, name, parts } = supplier;
  const actions = (
    <>
      {parts > 0 && (
        <Button component={RouterLink} to={listAddress('parts', { supplierId })}>
          {counted(parts, 'part')}
        </Button>
      )}
      <Button component={RouterLink} to={listAddress('purchase-orders', { supplierId })}>
        Purchase orders
      </Button>
      <DeleteButton
        id={supplierId}
        what={`the supplier ${name}`}
        consequence="Their numbers, costs and stock are taken off your parts, which stay. Their purchase orders stay too, and can still be received."
      />
    </>
  );
  const upload = (
    <Section
      title="Import their list"
      hint="It updates their numbers, costs and stock, and never your own shelf. You see a preview first."
    >
      <Upload supplierId={supplierId} />
    </Section>
  );
  return (
    <PageForm
      {...FORM}
      submit="Save changes"
      values={supplierValues(supplier, currency)}
      done="Supplier saved"
    >
      <Page title={name} parent={ALL_SUPPLIERS} actions={actions}>
        <Columns side={upload}>
          <SupplierInputs />
        </Columns>
      </Page>
    </PageForm>
  );
}

export function EditSupplier({ Upload }: { Upload: ListUpload }): ReactElement {
  return (
    <EditRecord<Supplier> waiting={{ title: 'Supplier', parent: ALL_SUPPLIERS }}>
      {(supplier) => <Editor supplier={supplier} Upload={Upload} />}
    </EditRecord>
  );
}
