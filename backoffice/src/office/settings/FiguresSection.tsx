import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import type { Settings } from '@motorcycle-parts/shared/settings';
import Box from '@mui/material/Box';
import type { ReactElement } from 'react';
import { ChoiceField, Field, FieldRow } from '../../platform/forms/Field.tsx';
import { atMost, filled, VALUE_REQUIRED } from '../../platform/forms/validators.ts';
import { Section } from '../../platform/layout/Section.tsx';

const TRENDS: Record<Settings['figures'][number]['trend'], string> = { none: 'None', up: 'Up', down: 'Down' };

const required = filled(VALUE_REQUIRED);
const short = atMost(LIMITS.figureLabel);

export function FiguresSection({ figures }: Pick<Settings, 'figures'>): ReactElement {
  return (
    <Section
      title="Business Summary"
      hint="The figures on the home page. They are shown as you type them, and are not counted by the shop."
    >
      {[...figures.keys()].map((place) => (
        <Box
          key={place}
          role="group"
          aria-label={`Figure ${place + 1}`}
          sx={{ pt: 2, borderTop: 1, borderColor: 'divider' }}
        >
          <FieldRow min={140}>
            <Field source={`figures.${place}.label`} label="Label" validate={[required, short]} />
            <Field
              source={`figures.${place}.value`}
              label="Value"
              validate={[required, atMost(LIMITS.figureValue)]}
            />
            <ChoiceField source={`figures.${place}.trend`} label="Trend" choices={TRENDS} />
            <Field source={`figures.${place}.change`} label="Change (optional)" validate={short} />
          </FieldRow>
        </Box>
      ))}
    </Section>
  );
}
