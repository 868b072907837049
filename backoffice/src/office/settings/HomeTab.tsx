import Stack from '@mui/material/Stack';
import type { ReactElement } from 'react';
import { FiguresSection } from './FiguresSection.tsx';
import { SamplesSection } from './SamplesSection.tsx';
import { SettingsForm, type TabProps } from './SettingsForm.tsx';
import { SocialSection } from './SocialSection.tsx';

export function HomeTab({ shop }: TabProps): ReactElement {
  const { figures, socialLinks } = shop;
  return (
    <Stack spacing={2}>
      <SettingsForm shop={shop} values={{ figures, socialLinks }} toSettings={(values) => values}>
        <FiguresSection figures={figures} />
        <SocialSection />
      </SettingsForm>
      {shop.hasSamples && <SamplesSection />}
    </Stack>
  );
}
