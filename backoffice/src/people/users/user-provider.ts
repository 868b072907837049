import type { Role } from '@motorcycle-parts/shared/people/roles/roles';
import { signInWithProof } from '@motorcycle-parts/shared/people/users/sign-in';
import type { Proof, Signup } from '@motorcycle-parts/shared/people/users/user-schemas';
import type { Modified } from '@motorcycle-parts/shared/platform/api/answer-schemas';
import { api } from '@motorcycle-parts/shared/platform/api/client';
import type { DataProvider } from 'react-admin';

export const userMethods = {
  async makeAdmin(email: string): Promise<void> {
    const { modifiedCount } = await api<Modified>(`/user/admin/${encodeURIComponent(email)}`, {
      method: 'PUT',
    });
    if (!modifiedCount) throw new Error(`${email} is already an admin.`);
  },
  removeAdmin: (email: string) => api(`/user/admin/${encodeURIComponent(email)}`, { method: 'DELETE' }),
  setRole: (email: string, role: Role) =>
    api(`/user/role/${encodeURIComponent(email)}`, { method: 'PUT', body: { role } }),
  setBlocked: (email: string, blocked: boolean) =>
    api(`/user/blocked/${encodeURIComponent(email)}`, { method: blocked ? 'PUT' : 'DELETE' }),
  /** Creates the owner's account, and signs her in. */
  async setUpOwner(body: Signup & { token: string }): Promise<void> {
    const { idToken } = await api<Proof>('/auth/setup', { method: 'POST', body });
    await signInWithProof(body.email, idToken);
  },
};

export type UserProvider = DataProvider & typeof userMethods;
