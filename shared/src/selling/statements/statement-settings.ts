import { paragraphs } from '../../platform/api/fields.ts';
import { LIMITS } from '../../platform/api/limits.ts';
import { setting } from '../../platform/settings/setting.ts';

export const STATEMENT_SETTINGS = {
  accountInstructions: setting(
    paragraphs(LIMITS.instructions).describe(
      'How to pay a statement. If empty, `paymentInstructions` say it',
    ),
    '',
  ),
};

export function howToPayAccount(settings: {
  accountInstructions: string;
  paymentInstructions: string;
}): string {
  return settings.accountInstructions || settings.paymentInstructions;
}
