import { line } from '../api/fields.ts';
import { LIMITS } from '../api/limits.ts';
import { setting } from '../settings/setting.ts';

function isLocale(locale: string): boolean {
  try {
    return Intl.NumberFormat.supportedLocalesOf(locale).length > 0;
  } catch {
    return false;
  }
}

const locale = line(LIMITS.label).refine(isLocale, 'must be a locale, such as en-GB or de-DE');

export const LOCALE_SETTINGS = { locale: setting(locale, 'en', { published: true }) };
