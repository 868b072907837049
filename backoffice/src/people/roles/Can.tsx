import type { Permission } from '@motorcycle-parts/shared/people/roles/roles';
import type { ReactElement, ReactNode } from 'react';
import { CanAccess, useCanAccess } from 'react-admin';

/** Whether the user's role has the permission. It is false until the auth provider has answered. */
export function useCan(permission: Permission): boolean {
  return useCanAccess({ resource: 'shop', action: permission }).canAccess ?? false;
}

interface Props {
  permission: Permission;
  /** What the other roles see. */
  otherwise?: ReactNode;
  children: ReactNode;
}

export function Can({ permission, otherwise, children }: Props): ReactElement {
  return (
    <CanAccess resource="shop" action={permission} accessDenied={otherwise}>
      {children}
    </CanAccess>
  );
}
