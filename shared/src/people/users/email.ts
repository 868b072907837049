import { withoutInvisibles } from '../../platform/text/invisible.ts';

const EMAIL = /^[\p{L}\p{N}.!#$%&'*+/=?^_`{|}~-]+@[\p{L}\p{N}-]+(\.[\p{L}\p{N}-]+)+$/u;

/** One address is one account, in any letter case. */
export function normaliseEmail(email: string): string {
  return withoutInvisibles(email).toLowerCase();
}

export function isEmail(email: string): boolean {
  return EMAIL.test(normaliseEmail(email));
}

export function maskEmail(email: string): string {
  return `${[...email][0]}***${email.slice(email.lastIndexOf('@'))}`;
}
