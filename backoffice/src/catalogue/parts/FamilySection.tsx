import type { PartDetail } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import Link from '@mui/material/Link';
import Stack from '@mui/material/Stack';
import type { ReactElement } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { Field, FieldRow } from '../../platform/forms/Field.tsx';
import { atMost } from '../../platform/forms/validators.ts';
import { Section } from '../../platform/layout/Section.tsx';

export function FamilySection({ part }: { part?: PartDetail }): ReactElement {
  const others = part?.options.filter(({ _id }) => _id !== part._id) ?? [];
  return (
    <Section title="Sizes and colours" hint="Optional. Riders can switch between the parts of one family.">
      <FieldRow min={240}>
        <Field
          source="family"
          label="Family"
          helperText="The same on each, such as “Touring Helmet”"
          validate={atMost(LIMITS.partName)}
        />
        <Field
          source="optionLabel"
          label="Option"
          helperText="What sets this one apart, such as “Black, M”"
          validate={atMost(LIMITS.label)}
        />
      </FieldRow>
      {others.length > 0 && (
        <Stack direction="row" sx={{ flexWrap: 'wrap', gap: '4px 12px', typography: 'body2' }}>
          Also in this family:
          {others.map(({ _id, name, optionLabel }) => (
            <Link key={_id} component={RouterLink} to={`/parts/${_id}`} sx={{ overflowWrap: 'anywhere' }}>
              {optionLabel || name}
            </Link>
          ))}
        </Stack>
      )}
    </Section>
  );
}
