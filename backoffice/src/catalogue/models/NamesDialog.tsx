import { describeBike } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import { otherNamesSchema, type ShopModel } from '@motorcycle-parts/shared/catalogue/models/model-schemas';
import type { ReactElement } from 'react';
import { TextInput } from 'react-admin';
import { FormDialog } from '../../platform/forms/FormDialog.tsx';

export function NamesDialog({ model: { make, model, otherNames } }: { model: ShopModel }): ReactElement {
  return (
    <FormDialog
      title={`Other names of ${describeBike({ make, model })}`}
      submit="Save"
      schema={otherNamesSchema}
      values={{ names: otherNames.join(', ') }}
      transform={({ names }) => ({
        make,
        model,
        names: (names ?? '').split(/[,;]/).filter((name) => name.trim()),
      })}
      update="models/names"
      done="Names saved"
    >
      <TextInput
        autoFocus
        source="names"
        label="Other names"
        helperText="What riders also call it, with commas between: Fireblade, Blade. Search understands these, and several models may share one."
      />
    </FormDialog>
  );
}
