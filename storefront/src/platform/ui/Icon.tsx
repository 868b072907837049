import type { ReactElement } from 'react';
import type { IconName } from './icon-names.ts';

/** Decoration only: the control around it carries the name. */
export function Icon({ name, className = 'size-5' }: { name: IconName; className?: string }): ReactElement {
  return (
    <svg aria-hidden="true" className={`shrink-0 ${className}`}>
      <use href={`/icons.svg#${name}`} />
    </svg>
  );
}
