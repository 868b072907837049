import type { ReactElement } from 'react';
import { buttonClass } from '../../platform/ui/Button.tsx';

/** The way on from an empty screen. */
export function BrowseLink(): ReactElement {
  return (
    <a href="/parts" className={buttonClass()}>
      Browse parts
    </a>
  );
}
