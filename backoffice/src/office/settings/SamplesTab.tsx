import type { ReactElement } from 'react';
import { Link } from 'react-admin';
import { ActionButton } from '../../platform/actions/ActionButton.tsx';
import { Detail } from '../../platform/display/Text.tsx';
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
    ? 'The shop came with sample parts, diagrams, kits and reviews, so that you can try it. Customers can see and order them, so remove them before you open. “Start trading” on Home does that too.'
    : 'There are none left.';
  return (
    <Section title="Samples" hint={hint}>
      {hasSamples && (
        <ActionButton
          label="Remove all samples"
          remove="samples"
          done="Samples removed"
          ask={REMOVE_SAMPLES}
        />
      )}
      <Detail>
        The slides, cards and figures of the{' '}
        <Link to="/website/home" underline="always">
          home page
        </Link>
        , and the{' '}
        <Link to="/website/blog" underline="always">
          sample articles and the portfolio
        </Link>
        , stay until you change or hide them.
      </Detail>
    </Section>
  );
}
