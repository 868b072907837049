import type { ReactElement } from 'react';
import { TextInput } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { FigureInput, SHORT_INPUT } from '../../platform/forms/inputs.tsx';
import { Section } from '../../platform/layout/Section.tsx';

export function ReturnSettingInputs(): ReactElement {
  const [days, withdrawalForm] = useWatch({ name: ['returnDays', 'withdrawalForm'] });
  return (
    <Section title="Returns">
      <FigureInput
        source="returnDays"
        label="Days to ask for a return"
        sx={SHORT_INPUT}
        helperText="Counted from when a parcel leaves, so allow for the post. With 0, customers cannot ask for one online."
      />
      {(Number(days) > 0 || withdrawalForm) && (
        <TextInput
          source="returnInstructions"
          label="Return instructions (optional)"
          helperText="Where to send the parts, and who pays for that. Customers get it when you approve. If it is empty, they get your address."
          multiline
          minRows={3}
        />
      )}
    </Section>
  );
}
