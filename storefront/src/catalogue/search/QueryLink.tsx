import type { ComponentProps, MouseEvent, ReactElement } from 'react';
import { one } from '../../platform/browser/elements.ts';
import type { CatalogueQuery } from './catalogue-query.ts';
import type { Browsing } from './use-browsing.ts';

type Props = ComponentProps<'a'> & { browsing: Browsing; to: Partial<CatalogueQuery> };

/**
 * A real link to another page or filter of a listing, which is followed without a page load. The link itself
 * may be gone afterwards, so the focus moves to the heading of the results.
 */
export function QueryLink({ browsing, to, ...link }: Props): ReactElement {
  function follow(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    browsing.go(to);
    one('#results').focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  return <a {...link} href={browsing.addressWith(to)} onClick={follow} />;
}
