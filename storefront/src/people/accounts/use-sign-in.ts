import { addressAfterLogin } from '@motorcycle-parts/shared/people/users/login-address';
import type { User } from '@motorcycle-parts/shared/people/users/user-schemas';
import { useState } from 'react';
import { leaveFor } from '../../platform/browser/navigation.ts';

export interface SignIn {
  /** Where the user was going, and whether that page is for admins. */
  destination: string;
  needsAdmin: boolean;
  busy: boolean;
  error?: string;
  attempt: (signIn: () => Promise<User>) => Promise<void>;
}

export function useSignIn(): SignIn {
  const [state, setState] = useState<Pick<SignIn, 'busy' | 'error'>>({ busy: false });
  const query = new URLSearchParams(location.search);
  const destination = addressAfterLogin(query.get('from'));
  const needsAdmin = query.get('need') === 'admin';

  async function attempt(signIn: () => Promise<User>): Promise<void> {
    setState({ busy: true });
    try {
      const { role } = await signIn();
      // The admin page would only send a customer straight back here.
      if (needsAdmin && role !== 'admin') setState({ busy: false });
      else leaveFor(destination);
    } catch (error) {
      setState({ busy: false, error: (error as Error).message });
    }
  }

  return { destination, needsAdmin, ...state, attempt };
}
