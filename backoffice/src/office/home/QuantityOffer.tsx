import type { QuantityLimits } from '@motorcycle-parts/shared/catalogue/parts/sellable-range';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { ActionButton } from '../../platform/actions/ActionButton.tsx';
import { FieldRow } from '../../platform/forms/Field.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { saveSettings } from '../../platform/settings/use-shop.ts';
import { QUANTITY_LIMITS } from '../settings/quantity-limits.ts';

export function QuantityOffer({ current }: { current: QuantityLimits }): ReactElement {
  return (
    <Section
      title="Can customers buy your last unit?"
      hint="A new shop keeps one of each part back, so a part with one left shows as sold out. Choose how yours should work. You can change it later in Settings."
    >
      <FieldRow min={260}>
        {QUANTITY_LIMITS.map(({ value, label, text }) => (
          <Stack
            key={value}
            spacing={1.5}
            sx={{
              p: 2,
              borderRadius: 1,
              bgcolor: 'background.default',
              alignItems: 'flex-start',
              justifyContent: 'space-between',
            }}
          >
            <Typography variant="body2">{text}</Typography>
            <ActionButton
              run={() => saveSettings({ quantityLimits: value })}
              done="Settings saved"
              {...(value !== current && { variant: 'contained', color: 'primary' })}
            >
              {label}
            </ActionButton>
          </Stack>
        ))}
      </FieldRow>
    </Section>
  );
}
