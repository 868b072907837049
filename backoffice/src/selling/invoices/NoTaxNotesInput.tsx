import { NO_TAX_WORDS } from '@motorcycle-parts/shared/selling/invoices/no-tax-reason';
import type { ReactElement } from 'react';
import { TextInput } from 'react-admin';
import { Section } from '../../platform/layout/Section.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';

/** Asks only for the cases that the saved rates can bring about. */
export function NoTaxNotesInput(): ReactElement {
  const { taxRates } = useShop();
  const chargesTax = taxRates.some(({ rate }) => rate > 0);
  return (
    <Section
      title="When no tax is charged"
      hint="An invoice then says why. If your country prescribes the words, give them here."
    >
      {chargesTax ? (
        <TextInput
          source="noTaxNotes.export"
          label="On exports (optional)"
          helperText="Otherwise it says that the goods are exported, and to which country."
        />
      ) : (
        <TextInput
          source="noTaxNotes.seller"
          label="On every invoice (optional)"
          helperText={`Otherwise: “${NO_TAX_WORDS.seller}”`}
        />
      )}
      {chargesTax && taxRates.some(({ rate }) => rate === 0) && (
        <TextInput
          source="noTaxNotes.zeroRated"
          label="On zero-rated goods (optional)"
          helperText={`Otherwise: “${NO_TAX_WORDS.zeroRated}”`}
        />
      )}
    </Section>
  );
}
