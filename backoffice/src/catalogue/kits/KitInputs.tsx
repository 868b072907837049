import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { type ReactElement, useState } from 'react';
import { ArrayInput, SimpleFormIterator, TextInput } from 'react-admin';
import { FormProvider, useForm, useFormContext, useWatch } from 'react-hook-form';
import { Detail } from '../../platform/display/Text.tsx';
import { Columns, Section } from '../../platform/layout/Section.tsx';
import { OutOfDate } from '../../platform/layout/States.tsx';
import { BikesInput } from '../fitment/BikesInput.tsx';
import { VisibilitySection } from '../parts/HiddenInput.tsx';
import { CopyFitmentDialog, PartInput } from '../parts/PartInput.tsx';
import type { KitValues } from './kit-values.ts';
import { LineInputs } from './LineInputs.tsx';
import { useCheckedParts } from './use-checked-parts.ts';

/** The search is no field of the kit, so it has a form of its own. */
function PickPart({ autoFocus, onPick }: { autoFocus: boolean; onPick: (id: string) => void }): ReactElement {
  return (
    <FormProvider {...useForm({ defaultValues: { pick: '' } })}>
      <PartInput
        source="pick"
        label="Add a part"
        autoFocus={autoFocus}
        onPick={(part) => part && onPick(part._id)}
      />
    </FormProvider>
  );
}

function AddLine(): ReactElement {
  const { setValue, setFocus, formState } = useFormContext<KitValues>();
  const lines = useWatch<KitValues, 'lines'>({ name: 'lines' });
  const [picks, setPicks] = useState(0);

  /** A part that is there already gets the focus instead. */
  function add(partId: string): void {
    const place = lines.findIndex((line) => line.partId === partId);
    const line = { partId, quantity: '1', note: '', alternatives: [] };
    if (place < 0)
      setValue('lines', [...lines, line], { shouldDirty: true, shouldValidate: formState.isSubmitted });
    else setTimeout(() => setFocus(`lines.${place}.quantity`, { shouldSelect: true }));
    setPicks(picks + 1);
  }

  if (lines.length >= LIMITS.kitLines) return <Detail>A kit holds at most {LIMITS.kitLines} parts.</Detail>;
  // The key empties the search after each pick.
  return <PickPart key={picks} autoFocus={picks > 0} onPick={add} />;
}

function PartsSection(): ReactElement {
  const checked = useCheckedParts();
  return (
    <Section
      title="Parts"
      hint="Riders can leave any of them out, or swap it for your alternatives, a part with the same OEM number, or another size."
    >
      <OutOfDate query={checked} />
      <ArrayInput source="lines">
        <SimpleFormIterator disableAdd sx={{ '&& .RaSimpleFormIterator-line': { py: 1 } }}>
          <LineInputs parts={checked.data} />
        </SimpleFormIterator>
      </ArrayInput>
      <AddLine />
    </Section>
  );
}

export function KitInputs(): ReactElement {
  return (
    <Columns side={<VisibilitySection />}>
      <Section title="Details">
        <TextInput source="name" label="Name" placeholder="Such as “12,000 km service”" autoComplete="off" />
        <TextInput
          multiline
          source="note"
          label="Note (optional)"
          helperText="Riders see it above the parts."
        />
      </Section>
      <Section title="Bikes" hint="The kit is shown on their pages.">
        <BikesInput copyDialog={(add) => <CopyFitmentDialog add={add} />} />
      </Section>
      <PartsSection />
    </Columns>
  );
}
