import type { PartDetail } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import type { ReactElement } from 'react';
import { Detail } from '../../platform/display/Detail.tsx';
import { Field } from '../../platform/forms/Field.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { PartField } from './PartField.tsx';
import { checkNumbers } from './part-numbers.ts';

export function NumbersSection({ part }: { part?: PartDetail }): ReactElement {
  const replaced = part?.replacedNumbers.join(', ');
  return (
    <Section title="Part numbers" hint="Optional. Riders find the part by any of them, in any spelling.">
      <Field
        source="numbers"
        label="OEM and other numbers"
        helperText="One on each line"
        multiline
        minRows={2}
        maxRows={10}
        validate={checkNumbers}
      />
      {replaced && <Detail>It also replaces {replaced}.</Detail>}
      <PartField
        source="supersededBy"
        label="Superseded by"
        helperText="This part’s numbers then lead riders to that one"
        except={part?._id}
      />
    </Section>
  );
}
