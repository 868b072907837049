import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { NativeSelectInput } from '../../platform/forms/inputs.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';

/** The API takes any locale. The list has these, the saved one and the browser's own. */
const COMMON =
  'en en-AU en-CA en-GB en-IE en-IN en-NZ en-US en-ZA bg-BG cs-CZ da-DK de-AT de-CH de-DE el-GR es-AR es-ES es-MX et-EE fi-FI fr-BE fr-CA fr-CH fr-FR hr-HR hu-HU id-ID it-IT ja-JP ko-KR lt-LT lv-LV ms-MY nb-NO nl-BE nl-NL pl-PL pt-BR pt-PT ro-RO sk-SK sl-SI sv-SE th-TH tr-TR uk-UA vi-VN';

const names = new Intl.DisplayNames('en', { type: 'language', languageDisplay: 'standard' });

export function LocaleInput(): ReactElement {
  const { locale: saved, currency } = useShop();
  const locale: string = useWatch({ name: 'locale' }) ?? saved;
  const own = new Intl.NumberFormat().resolvedOptions().locale;
  const choices = [...COMMON.split(' '), own, saved]
    .map((code): [string, string] => [code, names.of(code.replace(/-[a-z]-.*/i, '')) ?? code])
    .sort(([, one], [, other]) => one.localeCompare(other, 'en'));
  const amount = (1234).toLocaleString(locale, { style: 'currency', currency });
  const day = new Date().toLocaleDateString(locale, { dateStyle: 'medium' });
  return (
    <NativeSelectInput
      source="locale"
      label="Dates and numbers"
      choices={Object.fromEntries(choices)}
      helperText={`Such as ${amount} and ${day}. The shop's own words stay in English.`}
    />
  );
}
