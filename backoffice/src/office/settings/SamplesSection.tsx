import { api } from '@motorcycle-parts/shared/platform/api/client';
import type { ReactElement } from 'react';
import { ActionButton } from '../../platform/actions/ActionButton.tsx';
import { Section } from '../../platform/layout/Section.tsx';

export function SamplesSection(): ReactElement {
  return (
    <Section
      title="Sample parts and reviews"
      hint="The shop came with samples so that you can try it. Customers can see and order them, so remove them before you open."
    >
      <ActionButton
        run={() => api('/samples', { method: 'DELETE' })}
        done="Samples removed"
        sx={{ alignSelf: 'flex-start' }}
        confirm={{
          title: 'Remove all samples?',
          text: 'Every sample part and sample review is deleted for good, even if you have edited it. The parts that you added, and all orders, stay.',
          yes: 'Remove samples',
        }}
      >
        Remove all samples
      </ActionButton>
    </Section>
  );
}
