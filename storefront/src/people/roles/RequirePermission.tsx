import { isTeam, PERMISSIONS, type Permission, roleCan } from '@motorcycle-parts/shared/people/roles/roles';
import type { Account } from '@motorcycle-parts/shared/platform/session/session';
import type { ReactNode } from 'react';
import { Notice } from '../../platform/ui/Notice.tsx';
import { Failed, Loading } from '../../platform/ui/States.tsx';
import { ToLogin } from '../sessions/guards.tsx';
import { useRole } from './use-role.ts';

interface Props {
  account: Account;
  permission: Permission;
  children: ReactNode;
}

export function RequirePermission({ account, permission, children }: Props): ReactNode {
  const { data: role, error, isFetching, refetch } = useRole(account);
  if (error && !isFetching)
    return <Failed title="Your access could not be checked" error={error} retry={refetch} />;
  if (isFetching || !role) return <Loading />;
  if (roleCan(role, permission)) return children;
  if (!isTeam(role)) return <ToLogin need="admin" />;
  // The login page admits the whole team, so it would only send this person back here.
  return (
    <Notice>
      Your role does not let you {PERMISSIONS[permission]}. For the rest of your work,{' '}
      <a href="/admin" className="link">
        open the back office
      </a>
      .
    </Notice>
  );
}
