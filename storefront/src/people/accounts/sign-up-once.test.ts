import { signOut } from '@motorcycle-parts/shared/people/users/sign-in';
import { storedAccount } from '@motorcycle-parts/shared/platform/session/session';
import { expect, test } from 'vitest';
import { loseNextAnswer, PASSWORD, unique } from '../../../test/helpers.ts';
import { signUpOnce } from './sign-up-once.ts';

test('signing up again after a lost answer signs in, but only with the same password', async () => {
  const signup = { name: 'Test Rider', email: `rider-${unique()}@example.com`, password: PASSWORD };
  loseNextAnswer();
  await expect(signUpOnce(signup)).rejects.toThrow('cannot be reached');
  await expect(signUpOnce({ ...signup, password: 'another-password' })).rejects.toThrow('already');
  await signUpOnce(signup);
  expect(storedAccount()?.email).toBe(signup.email);

  await signOut();
  await expect(signUpOnce(signup)).rejects.toThrow('already');
});
