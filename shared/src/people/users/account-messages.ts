import { LIMITS } from '../../platform/api/limits.ts';

export const ACCOUNT_MESSAGES = {
  nameRequired: 'Name is Required',
  emailRequired: 'Email is Required',
  // The two spaces are part of the specified message.
  emailInvalid: 'Provide a valid  Email',
  passwordRequired: 'Password is Required',
  passwordShort: `Must be ${LIMITS.passwordMin} characters or longer`,
  wrongCredentials: 'The e-mail address or password is wrong.',
  wrongPassword: 'The current password is wrong.',
  emailTaken: 'That e-mail address already has an account. Log in instead.',
  accountMoved:
    'Your account has moved with us to our new shop, but your password could not. We can mail you a link to choose one.',
  noUser: 'No user is logged in',
} as const;
