import type { ReactElement } from 'react';
import { BooleanInput } from 'react-admin';
import { Section } from '../../platform/layout/Section.tsx';

/** The `hidden` of a part, a kit or a diagram. */
export function HiddenInput(): ReactElement {
  return <BooleanInput source="hidden" label="Hide from the shop" />;
}

export function VisibilitySection(): ReactElement {
  return (
    <Section title="Visibility" hint="While it is hidden, customers cannot see or order it.">
      <HiddenInput />
    </Section>
  );
}
