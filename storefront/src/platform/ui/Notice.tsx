import type { ReactElement, ReactNode } from 'react';
import { Icon } from './Icon.tsx';

export function Notice({ children }: { children: ReactNode }): ReactElement {
  return (
    <div role="status" className="flex gap-3 callout">
      <Icon name="information-outline" className="size-6 text-accent" />
      <p className="wrap-anywhere">{children}</p>
    </div>
  );
}
