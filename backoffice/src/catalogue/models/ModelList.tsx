import { describeBike, describeYears } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import type { ShopModel } from '@motorcycle-parts/shared/catalogue/models/model-schemas';
import { counted } from '@motorcycle-parts/shared/platform/locale/locale';
import type { ReactElement } from 'react';
import { DataTable } from 'react-admin';
import type { ShopResource } from '../../people/roles/resource.tsx';
import { ActionButton } from '../../platform/actions/ActionButton.tsx';
import { DialogButton } from '../../platform/actions/DialogButton.tsx';
import { Detail } from '../../platform/display/Text.tsx';
import { FilterTabs } from '../../platform/lists/filters.tsx';
import { ListPage } from '../../platform/lists/ListPage.tsx';
import { ActionsColumn, CountColumn } from '../../platform/lists/Table.tsx';
import { useCount } from '../../platform/records/use-count.ts';
import { useShop } from '../../platform/settings/use-shop.ts';
import { BikeName } from './BikeName.tsx';
import { MergeDialog } from './MergeDialog.tsx';
import { NamesDialog } from './NamesDialog.tsx';

const Column = DataTable.Col<ShopModel>;

function MergedSpelling({
  merge,
  into,
}: {
  merge: ShopModel['merged'][number];
  into: ShopModel;
}): ReactElement {
  const name = describeBike(merge);
  return (
    <Detail>
      Includes {name}{' '}
      <ActionButton
        label="Undo"
        variant="text"
        size="small"
        sx={{
          minWidth: 0,
          minHeight: 24,
          py: 0,
          px: 0.75,
          font: 'inherit',
          fontWeight: 600,
          verticalAlign: 'baseline',
        }}
        aria-label={`Undo the merge of ${name}`}
        remove={`models/merges/${merge._id}`}
        done="Merge undone"
        ask={{
          title: `Make ${name} a model of its own again?`,
          content: `It gets back its parts, diagrams, kits and garages. Those whose bikes have been saved or imported since the merge stay with ${describeBike(into)}.`,
          confirm: 'Undo the merge',
        }}
      />
    </Detail>
  );
}

function nameCell(model: ShopModel): ReactElement {
  const { hasPage, otherNames, merged, years, parts, garages } = model;
  const figures = [
    years && describeYears(years),
    counted(parts, 'part'),
    garages > 0 && counted(garages, 'garage'),
  ];
  return (
    <>
      <BikeName bike={model} hasPage={hasPage} />
      <Detail className="phone">{figures.filter(Boolean).join(' · ')}</Detail>
      {otherNames.length > 0 && <Detail>Also called {otherNames.join(', ')}</Detail>}
      {merged.map((merge) => (
        <MergedSpelling key={merge._id} merge={merge} into={model} />
      ))}
    </>
  );
}

function actions(model: ShopModel): ReactElement {
  const name = describeBike(model);
  return (
    <>
      <DialogButton
        label="Other names"
        size="small"
        variant="text"
        aria-label={`Other names of ${name}`}
        opens={<NamesDialog model={model} />}
      />
      <DialogButton
        label="Merge or rename"
        size="small"
        variant="text"
        aria-label={`Merge or rename ${name}`}
        opens={<MergeDialog from={model} into={model.duplicateOf} />}
      />
    </>
  );
}

function ModelTabs(): ReactElement {
  const total = useCount('models', { only: 'duplicates' });
  const tabs = [
    { value: undefined, label: 'All' },
    { value: 'duplicates', label: 'Likely duplicates', count: total },
    { value: 'merged', label: 'Merged' },
  ];
  return <FilterTabs source="only" label="Which models" tabs={tabs} />;
}

function ModelList(): ReactElement {
  const { hasSamples } = useShop();
  return (
    <ListPage
      title="Models"
      summary={hasSamples && 'Those that only samples list go when the samples are removed.'}
      sort={{ field: 'name', order: 'ASC' }}
      search="Make, model or other name"
      tabs={<ModelTabs />}
      empty={{
        title: 'No models yet',
        text: 'A model appears here once a part, a diagram or a kit is listed for it. You can then merge its spellings and give it other names.',
      }}
    >
      <Column source="name" label="Model" render={nameCell} />
      <Column label="Years" className="roomy figure" render={({ years }) => years && describeYears(years)} />
      <CountColumn source="parts" label="Parts" className="roomy" />
      <CountColumn source="diagrams" label="Diagrams" className="wide" />
      <CountColumn source="kits" label="Kits" className="wide" />
      <CountColumn source="garages" label="Garages" className="roomy" />
      <ActionsColumn render={actions} />
    </ListPage>
  );
}

export const modelResource: ShopResource = {
  name: 'models',
  label: 'Models',
  list: ModelList,
  access: { list: 'parts.edit' },
};
