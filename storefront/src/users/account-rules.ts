import { LIMITS } from '@motorcycle-parts/shared/api/limits';
import { ACCOUNT_MESSAGES } from '@motorcycle-parts/shared/users/account-messages';
import { isEmail } from '@motorcycle-parts/shared/users/email';
import { filled } from '../ui/rules.ts';

export const NAME_RULES = { validate: filled(ACCOUNT_MESSAGES.nameRequired) };

export const EMAIL_RULES = {
  required: ACCOUNT_MESSAGES.emailRequired,
  validate: (email: string): true | string => isEmail(email) || ACCOUNT_MESSAGES.emailInvalid,
};

// A password field has no maxLength, which would cut a pasted one short unseen. The server says if it is too long.
export const PASSWORD_RULES = {
  required: ACCOUNT_MESSAGES.passwordRequired,
  minLength: { value: LIMITS.passwordMin, message: ACCOUNT_MESSAGES.passwordShort },
};

export const PASSWORD_HINT = `At least ${LIMITS.passwordMin} characters.`;
