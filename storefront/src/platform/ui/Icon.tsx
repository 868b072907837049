import type { ReactElement } from 'react';
import type { IconName } from './icon-names.ts';

/** Screen readers skip the icon, so the control around it must have a name of its own. */
export function Icon({ name, className = 'size-5' }: { name: IconName; className?: string }): ReactElement {
  return (
    <svg aria-hidden="true" className={`shrink-0 ${className}`}>
      <use href={`/icons.svg#${name}`} />
    </svg>
  );
}
