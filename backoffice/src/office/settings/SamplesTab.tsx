import type { ReactElement } from 'react';
import { ActionButton } from '../../platform/actions/ActionButton.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';

const REMOVE_SAMPLES = {
  title: 'Remove all samples?',
  content:
    'Every sample part, diagram, kit and review is deleted for good, even if you have edited it. The parts that you added, and all orders, stay.',
  confirm: 'Remove samples',
};

export function SamplesTab(): ReactElement {
  const { hasSamples } = useShop();
  const hint = hasSamples
    ? 'The shop came with samples so that you can try it. Customers can see and order them, so remove them before you open.'
    : 'There are none left.';
  return (
    <Section title="Sample parts and reviews" hint={hint}>
      {hasSamples && (
        <ActionButton
          label="Remove all samples"
          remove="samples"
          done="Samples removed"
          ask={REMOVE_SAMPLES}
        />
      )}
    </Section>
  );
}
