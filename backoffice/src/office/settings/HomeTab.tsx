import type { ReactElement } from 'react';
import { ActionButton } from '../../platform/actions/ActionButton.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { AppearanceInputs } from '../../site/appearance/AppearanceInputs.tsx';
import { SettingsForm } from './SettingsForm.tsx';

const REMOVE_SAMPLES = {
  title: 'Remove all samples?',
  content:
    'Every sample part and sample review is deleted for good, even if you have edited it. The parts that you added, and all orders, stay.',
  confirm: 'Remove samples',
};

export function HomeTab(): ReactElement {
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
          <ActionButton
            label="Remove all samples"
            remove="samples"
            done="Samples removed"
            ask={REMOVE_SAMPLES}
          />
        </Section>
      )}
    </>
  );
}
