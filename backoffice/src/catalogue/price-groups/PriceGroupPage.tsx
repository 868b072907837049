import type { PriceGroup } from '@motorcycle-parts/shared/catalogue/price-groups/price-group-schemas';
import { newPriceGroupSchema } from '@motorcycle-parts/shared/catalogue/price-groups/price-group-schemas';
import { counted } from '@motorcycle-parts/shared/platform/locale/locale';
import type { ReactElement } from 'react';
import { TextInput } from 'react-admin';
import { DeleteButton } from '../../platform/actions/RecordButtons.tsx';
import { FigureInput, InputRow } from '../../platform/forms/inputs.tsx';
import { PageForm } from '../../platform/forms/PageForm.tsx';
import { Page } from '../../platform/layout/Page.tsx';
import { Columns, Section } from '../../platform/layout/Section.tsx';
import { EditRecord } from '../../platform/records/RecordPage.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { ExceptionInputs } from './ExceptionInputs.tsx';
import { groupRequest, groupValues, NEW_GROUP } from './group-values.ts';
import { TryPrice } from './TryPrice.tsx';

const ALL_GROUPS = { to: '/price-groups', label: 'All price groups' };
const FORM = {
  schema: newPriceGroupSchema,
  names: { name: 'Name', percent: 'Percentage', price: 'Price' },
  transform: groupRequest,
};

export function DeleteGroup({ group, inList }: { group: PriceGroup; inList?: boolean }): ReactElement {
  const consequence = group.customers
    ? `It has ${counted(group.customers, 'customer')}, who must be moved to another group first.`
    : 'Orders keep their prices. It cannot be brought back.';
  return (
    <DeleteButton
      inList={inList}
      id={group._id}
      what={`the price group ${group.name}`}
      consequence={consequence}
    />
  );
}

function GroupInputs(): ReactElement {
  return (
    <Columns side={<TryPrice />}>
      <Section
        title="Discount"
        hint="A customer pays the lowest of her trade price, a sale and a quantity price. They do not add up."
      >
        <InputRow min={190}>
          <TextInput source="name" label="Name" autoComplete="off" helperText="Customers do not see it." />
          <FigureInput decimal source="percent" label="Percent off the list price" />
        </InputRow>
      </Section>
      <ExceptionInputs />
    </Columns>
  );
}

export function NewPriceGroup(): ReactElement {
  return (
    <Page title="New price group" parent={ALL_GROUPS}>
      <PageForm
        {...FORM}
        submit="Add price group"
        values={NEW_GROUP}
        create="price-groups"
        done="Price group added"
        next={() => ALL_GROUPS.to}
      >
        <GroupInputs />
      </PageForm>
    </Page>
  );
}

function Editor({ group }: { group: PriceGroup }): ReactElement {
  const { currency } = useShop();
  return (
    <PageForm {...FORM} submit="Save changes" values={groupValues(group, currency)} done="Price group saved">
      <Page
        title={group.name}
        parent={ALL_GROUPS}
        summary={counted(group.customers, 'customer')}
        actions={<DeleteGroup group={group} />}
      >
        <GroupInputs />
      </Page>
    </PageForm>
  );
}

export function EditPriceGroup(): ReactElement {
  return (
    <EditRecord<PriceGroup> waiting={{ title: 'Price group', parent: ALL_GROUPS }}>
      {(group) => <Editor group={group} />}
    </EditRecord>
  );
}
