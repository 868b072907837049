import type { Settings } from '@motorcycle-parts/shared/settings';
import type { ReactElement } from 'react';
import { Field, FieldRow } from '../../platform/forms/Field.tsx';
import { webAddress } from '../../platform/forms/validators.ts';
import { Section } from '../../platform/layout/Section.tsx';

const NETWORKS: Record<keyof Settings['socialLinks'], string> = {
  facebook: 'Facebook',
  instagram: 'Instagram',
  youtube: 'YouTube',
};

export function SocialSection(): ReactElement {
  return (
    <Section
      title="Social links"
      hint="Where the icons in the shop's footer lead. An icon without an address does nothing."
    >
      <FieldRow min={200}>
        {Object.entries(NETWORKS).map(([network, label]) => (
          <Field
            key={network}
            source={`socialLinks.${network}`}
            label={label}
            type="url"
            placeholder="https://"
            validate={webAddress}
          />
        ))}
      </FieldRow>
    </Section>
  );
}
