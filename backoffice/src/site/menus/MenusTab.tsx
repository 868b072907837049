import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import type { Settings } from '@motorcycle-parts/shared/settings';
import { type ReactElement, useState } from 'react';
import { TextInput } from 'react-admin';
import { GroupsInput } from '../../platform/forms/GroupsInput.tsx';
import { InputRow } from '../../platform/forms/inputs.tsx';
import { SettingsForm } from '../../platform/forms/SettingsForm.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { WithPreview } from '../rendering/Preview.tsx';
import { LinkInput } from './LinkInput.tsx';

const NETWORKS: Record<keyof Settings['socialLinks'], string> = {
  facebook: 'Facebook',
  instagram: 'Instagram',
  youtube: 'YouTube',
};

function MenuInput({ source, noun }: { source: string; noun: string }): ReactElement {
  return (
    <GroupsInput
      ordered
      source={source}
      noun={noun}
      max={LIMITS.menuLinks}
      blank={() => ({ label: '', link: '' })}
      none="There are no links."
    >
      <InputRow min={130}>
        <TextInput source="label" label="Label" />
        <LinkInput source="link" />
      </InputRow>
    </GroupsInput>
  );
}

export function MenusTab(): ReactElement {
  const { headerMenu, footerMenu, footer, socialLinks } = useShop();
  const [anchor, setAnchor] = useState<string>();
  return (
    <SettingsForm values={{ headerMenu, footerMenu, footer, socialLinks }}>
      <WithPreview of={(settings) => ({ settings })} anchor={anchor}>
        <div onFocusCapture={() => setAnchor(undefined)}>
          <Section title="Header menu" hint="Search, the basket and a customer's account are always there.">
            <MenuInput source="headerMenu" noun="header link" />
          </Section>
        </div>
        <div onFocusCapture={() => setAnchor('footer')}>
          <Section title="Footer">
            <MenuInput source="footerMenu" noun="footer link" />
            <TextInput
              source="footer.description"
              label="About the shop"
              helperText="Search engines show this too."
            />
            <TextInput
              source="footer.copyright"
              label="Last line"
              helperText="{name} and {year} are filled in."
            />
            {Object.entries(NETWORKS).map(([key, label]) => (
              <TextInput
                key={key}
                source={`socialLinks.${key}`}
                label={label}
                type="url"
                placeholder="https://"
              />
            ))}
          </Section>
        </div>
      </WithPreview>
    </SettingsForm>
  );
}
