import type { ReactElement } from 'react';
import { useDataProvider } from 'react-admin';
import { ActionButton } from '../../platform/actions/ActionButton.tsx';
import { Section, Wrap } from '../../platform/layout/Section.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { AppearanceInputs } from '../../site/appearance/AppearanceInputs.tsx';
import type { PracticeProvider } from './practice-provider.ts';
import { SettingsForm } from './SettingsForm.tsx';

const REMOVE_SAMPLES = {
  title: 'Remove all samples?',
  content:
    'Every sample part and sample review is deleted for good, even if you have edited it. The parts that you added, and all orders, stay.',
  confirm: 'Remove samples',
};

export function HomeTab(): ReactElement {
  const provider = useDataProvider<PracticeProvider>();
  const { figures, socialLinks, hasSamples } = useShop();
  return (
    <>
      <SettingsForm values={{ figures, socialLinks }}>
        <AppearanceInputs />
      </SettingsForm>
      {hasSamples && (
        <Section
          title="Sample parts and reviews"
          hint="The shop came with samples so that you can try it. Customers can see and order them, so remove them before you open."
        >
          <Wrap>
            <ActionButton run={provider.removeSamples} done="Samples removed" ask={REMOVE_SAMPLES}>
              Remove all samples
            </ActionButton>
          </Wrap>
        </Section>
      )}
    </>
  );
}
