import { isTeam } from '@motorcycle-parts/shared/people/roles/roles';
import { addressAfterLogin } from '@motorcycle-parts/shared/people/users/login-address';
import type { User } from '@motorcycle-parts/shared/people/users/user-schemas';
import { useState } from 'react';
import { leaveFor } from '../../platform/browser/navigation.ts';
import { shoppingPage } from './shopping-page.ts';

export interface SignIn {
  /** Where the user was going. */
  destination: string;
  /** Whether that page is closed to customers, which the address says as `need=admin`. */
  needsTeam: boolean;
  busy: boolean;
  error?: string;
  attempt: (signIn: () => Promise<User>) => Promise<void>;
}

export function useSignIn(): SignIn {
  const [state, setState] = useState<Pick<SignIn, 'busy' | 'error'>>({ busy: false });
  const query = new URLSearchParams(location.search);
  const destination = addressAfterLogin(query.get('from'), shoppingPage());
  const needsTeam = query.get('need') === 'admin';

  async function attempt(signIn: () => Promise<User>): Promise<void> {
    setState({ busy: true });
    try {
      const { role } = await signIn();
      // A customer stays, because that page would only send her straight back here.
      if (needsTeam && !isTeam(role)) setState({ busy: false });
      else leaveFor(destination);
    } catch (error) {
      setState({ busy: false, error: (error as Error).message });
    }
  }

  return { destination, needsTeam, ...state, attempt };
}
