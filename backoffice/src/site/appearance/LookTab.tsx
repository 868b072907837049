import { HEADERS } from '@motorcycle-parts/shared/platform/brand/brand';
import type { Brand } from '@motorcycle-parts/shared/platform/brand/brand-settings';
import { Box, Stack } from '@mui/material';
import type { ReactElement } from 'react';
import { TextInput } from 'react-admin';
import { useFormContext, useWatch } from 'react-hook-form';
import { InputRow, NativeSelectInput } from '../../platform/forms/inputs.tsx';
import { SettingsForm } from '../../platform/forms/SettingsForm.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { WithPreview } from '../rendering/Preview.tsx';
import { LocaleInput } from './LocaleInput.tsx';
import { SitePictureInput } from './SitePictureInput.tsx';

const HEADER_NAMES: Record<Brand['theme']['header'], string> = { dark: 'Dark', light: 'Light' };
const LETTERINGS: Record<Brand['theme']['lettering'], string> = {
  sport: 'Sport capitals',
  plain: 'Plain',
  classic: 'Classic serif',
};

const well = {
  mt: 3,
  width: 56,
  height: 42,
  p: 0,
  border: 0,
  bgcolor: 'transparent',
  cursor: 'pointer',
  flexShrink: 0,
};

function AccentInput(): ReactElement {
  const { setValue } = useFormContext();
  const accent: string = useWatch({ name: 'appearance.accent' }) ?? '';
  return (
    <Stack direction="row" sx={{ gap: 1.5 }}>
      <Box
        component="input"
        type="color"
        aria-label="Pick a colour"
        value={/^#[0-9a-f]{6}$/i.test(accent) ? accent : '#000000'}
        onChange={({ target }) =>
          setValue('appearance.accent', target.value, { shouldDirty: true, shouldValidate: true })
        }
        sx={well}
      />
      <TextInput
        source="appearance.accent"
        label="Accent colour"
        helperText="Any colour will do: links and the words on buttons adjust to stay readable."
      />
    </Stack>
  );
}

function PictureInputs(): ReactElement {
  const header: Brand['theme']['header'] = useWatch({ name: 'theme.header' }) ?? 'dark';
  const { ground } = HEADERS[header];
  return (
    <InputRow>
      <SitePictureInput
        source="appearance.logo"
        noun="logo"
        ground={ground}
        hint="In place of the name. Best a wide PNG"
      />
      <SitePictureInput
        source="appearance.icon"
        noun="icon"
        ground={ground}
        hint="For the browser's tab. Best a square"
      />
    </InputRow>
  );
}

export function LookTab(): ReactElement {
  const { appearance, theme, locale } = useShop();
  return (
    <SettingsForm values={{ appearance, theme, locale }}>
      <WithPreview of={(settings) => ({ settings })}>
        <Section title="Name and logo" hint="On every page, mail and invoice.">
          <TextInput source="appearance.name" label="Shop name" />
          <PictureInputs />
        </Section>
        <Section title="Style">
          <AccentInput />
          <InputRow>
            <NativeSelectInput source="theme.header" label="Header and footer" choices={HEADER_NAMES} />
            <NativeSelectInput source="theme.lettering" label="Headings" choices={LETTERINGS} />
          </InputRow>
          <LocaleInput />
        </Section>
      </WithPreview>
    </SettingsForm>
  );
}
