import type { Settings } from '@motorcycle-parts/shared/settings';
import { Box, Divider } from '@mui/material';
import type { ReactElement } from 'react';
import { TextInput } from 'react-admin';
import { InputRow, NativeSelectInput } from '../../platform/forms/inputs.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';

const TRENDS: Record<Settings['figures'][number]['trend'], string> = { none: 'None', up: 'Up', down: 'Down' };

const NETWORKS: Record<keyof Settings['socialLinks'], string> = {
  facebook: 'Facebook',
  instagram: 'Instagram',
  youtube: 'YouTube',
};

function figureInputs(place: number): ReactElement {
  return (
    <Box key={place} role="group" aria-label={`Figure ${place + 1}`}>
      <Divider sx={{ mb: 2 }} />
      <InputRow min={140}>
        <TextInput source={`figures.${place}.label`} label="Label" />
        <TextInput source={`figures.${place}.value`} label="Value" />
        <NativeSelectInput source={`figures.${place}.trend`} label="Trend" choices={TRENDS} />
        <TextInput source={`figures.${place}.change`} label="Change (optional)" />
      </InputRow>
    </Box>
  );
}

export function AppearanceInputs(): ReactElement {
  const { figures } = useShop();
  return (
    <>
      <Section
        title="Business Summary"
        hint="The figures on the home page. They are shown as you type them, and are not counted by the shop."
      >
        {[...figures.keys()].map(figureInputs)}
      </Section>
      <Section
        title="Social links"
        hint="Where the icons in the shop's footer lead. An icon without an address does nothing."
      >
        <InputRow min={200}>
          {Object.entries(NETWORKS).map(([key, label]) => (
            <TextInput
              key={key}
              source={`socialLinks.${key}`}
              label={label}
              type="url"
              placeholder="https://"
            />
          ))}
        </InputRow>
      </Section>
    </>
  );
}
