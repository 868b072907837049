import { roleCan } from '@motorcycle-parts/shared/people/roles/roles';
import type { Account } from '@motorcycle-parts/shared/platform/session/session';
import type { ReactNode } from 'react';
import { useRole } from '../../people/roles/use-role.ts';
import { Notice } from '../../platform/ui/Notice.tsx';

export function BackOfficeNotice({ account }: { account: Account }): ReactNode {
  const { data: role = 'customer' } = useRole(account);
  if (!roleCan(role, 'orders.handle')) return null;
  return (
    <div className="mb-6">
      <Notice>
        These are the orders that you placed yourself. For your customers’ orders,{' '}
        <a href="/admin/orders" className="link">
          open the back office
        </a>
        .
      </Notice>
    </div>
  );
}
