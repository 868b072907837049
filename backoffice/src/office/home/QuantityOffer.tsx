import type { ReactElement } from 'react';
import { useDataProvider } from 'react-admin';
import { ActionButton, MAIN } from '../../platform/actions/ActionButton.tsx';
import { InputRow } from '../../platform/forms/inputs.tsx';
import { Panel, Section, Wrap } from '../../platform/layout/Section.tsx';
import { type SettingsProvider, useShop } from '../../platform/settings/use-shop.ts';
import { QUANTITY_CHOICES } from '../settings/OrdersTab.tsx';

export function QuantityOffer(): ReactElement {
  const provider = useDataProvider<SettingsProvider>();
  const current = useShop().quantityLimits;
  return (
    <Section
      title="Can customers buy your last unit?"
      hint="A new shop keeps one of each part back, so a part with one left shows as sold out. Choose how yours should work. You can change it later in Settings."
    >
      <InputRow min={260}>
        {QUANTITY_CHOICES.map(({ id, name, text }) => (
          <Panel key={id}>
            {text}
            <Wrap sx={{ mt: 'auto', pt: 0.5 }}>
              <ActionButton
                run={() => provider.saveSettings({ quantityLimits: id })}
                done="Settings saved"
                {...(id !== current && MAIN)}
              >
                {name}
              </ActionButton>
            </Wrap>
          </Panel>
        ))}
      </InputRow>
    </Section>
  );
}
