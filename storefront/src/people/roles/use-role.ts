import type { Role } from '@motorcycle-parts/shared/people/roles/roles';
import { isAdmin, refreshAccount } from '@motorcycle-parts/shared/people/users/sign-in';
import type { Account } from '@motorcycle-parts/shared/platform/session/session';
import { skipToken, type UseQueryResult, useQuery } from '@tanstack/react-query';
import { getQueryClient } from '../../platform/api/query-client.ts';

/** The specification has the pages ask `GET /admin/{email}`. Only the account itself tells the other roles. */
async function fetchRole(email: string): Promise<Role> {
  const [admin, user] = await Promise.all([isAdmin(email), refreshAccount()]);
  return admin ? 'admin' : user.role;
}

/** The role decides only what is shown. The server checks the permission of every call. */
export function useRole(account: Account | undefined): UseQueryResult<Role> {
  const email = account?.email;
  return useQuery(
    { queryKey: ['role', email], queryFn: email ? () => fetchRole(email) : skipToken },
    getQueryClient(),
  );
}
