import { ACCOUNT_PAGES } from '@motorcycle-parts/shared/people/users/account-pages';
import type { ReactElement } from 'react';

export function ForgotPasswordLink({ className }: { className: string }): ReactElement {
  return (
    <a className={`link text-sm ${className}`} href={ACCOUNT_PAGES.forgotPassword}>
      Forgot your password?
    </a>
  );
}
