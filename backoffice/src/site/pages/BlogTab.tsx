import type { ReactElement } from 'react';
import { BooleanInput, Link, TextInput } from 'react-admin';
import { SettingsForm } from '../../platform/forms/SettingsForm.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { WithPreview } from '../rendering/Preview.tsx';

export function BlogTab(): ReactElement {
  const { blog, portfolio, googleButton, firebase } = useShop();
  return (
    <SettingsForm values={{ blog, portfolio, googleButton }}>
      <WithPreview of={(settings) => ({ settings, path: '/blogs' })}>
        <Section title="Blog">
          <TextInput source="blog.title" label="Heading" />
          <TextInput source="blog.intro" label="Below the heading" />
          <BooleanInput
            source="blog.samples"
            label="Show the sample articles"
            helperText="They are about React and JavaScript."
          />
          <Link to="/pages">Write an article under Pages</Link>
        </Section>
        <Section title="Other pages">
          <BooleanInput
            source="portfolio"
            label="Show the portfolio"
            helperText="A sample personal page, at /portfolio."
          />
          {!firebase && (
            <BooleanInput
              source="googleButton"
              label="Show “Login With Google”"
              helperText="It cannot be pressed until Firebase is set up, and then it shows anyway."
              format={(choice) => choice === 'always'}
              parse={(isOn) => (isOn ? 'always' : 'working')}
            />
          )}
        </Section>
      </WithPreview>
    </SettingsForm>
  );
}
