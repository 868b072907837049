import { ACCOUNT_PAGES } from '@motorcycle-parts/shared/people/users/account-pages';
import type { Transaction } from '../../platform/database/tables.ts';
import { queueMail } from '../../platform/mail/queue-mail.ts';
import { issueToken } from '../sessions/tokens.ts';
import type { UserRow } from '../users/user-tables.ts';
import { awaitsOwner } from '../users/users.ts';

// A link's secret goes after the #, which browsers do not send, so it reaches no log. These mails leave out the
// account's name, because anyone could sign up with a stranger's address and put a message in the name.

export async function mailVerifyLink(trx: Transaction, user: UserRow): Promise<void> {
  const token = await issueToken(trx, 'verify_email', user.id);
  await queueMail(trx, {
    to: user.email,
    subject: 'Confirm your e-mail address',
    paragraphs: [
      'Please confirm that this address is yours. The link works once, within 24 hours.',
      'If you did not make an account with us, do not open it.',
    ],
    action: { label: 'Confirm my address', path: `${ACCOUNT_PAGES.verifyEmail}#${token}` },
  });
}

const NEW_PASSWORD = {
  subject: 'Reset your password',
  paragraphs: [
    'Someone asked for a new password for your account. The link works once, within an hour.',
    'If it was not you, ignore this mail: your password stays as it is.',
  ],
};

const FIRST_PASSWORD = {
  subject: 'Choose a password for our new shop',
  paragraphs: [
    'Your account has moved with us to our new shop, and needs a new password. The link works once, within an hour.',
    'If you did not ask for this mail, ignore it: nobody can open your account without the link.',
  ],
};

export async function mailResetLink(trx: Transaction, user: UserRow): Promise<void> {
  const token = await issueToken(trx, 'reset_password', user.id);
  await queueMail(trx, {
    to: user.email,
    ...(awaitsOwner(user) ? FIRST_PASSWORD : NEW_PASSWORD),
    action: { label: 'Choose a new password', path: `${ACCOUNT_PAGES.resetPassword}#${token}` },
  });
}
