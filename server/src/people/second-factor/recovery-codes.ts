import { randomInt } from 'node:crypto';
import { digestOf } from '../../platform/digest.ts';
import type { UserRow } from '../users/user-tables.ts';

/** It has no i, l or o, which are taken for digits when read from paper. */
const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';

function randomGroup(): string {
  return Array.from({ length: 4 }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
}

/** A code has 80 random bits, which are too many to find from even a fast hash. */
export function hashOfRecoveryCode(code: string): string {
  const plain = code.toLowerCase().replaceAll('-', '').replaceAll('o', '0').replace(/[il]/g, '1');
  return digestOf(plain);
}

/** Ten codes to show, and the column that stores them. */
export function newRecoveryCodes(): { recoveryCodes: string[] } & Pick<UserRow, 'recovery_hashes'> {
  const recoveryCodes = Array.from({ length: 10 }, () => Array.from({ length: 4 }, randomGroup).join('-'));
  return { recoveryCodes, recovery_hashes: JSON.stringify(recoveryCodes.map(hashOfRecoveryCode)) };
}

export function unusedHashes(user: UserRow): string[] {
  return JSON.parse(user.recovery_hashes);
}
