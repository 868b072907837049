import type { ReactNode } from 'react';
import { buttonClass } from '../../platform/ui/Button.tsx';
import { lastPage, pageField, pageOf } from './catalogue-query.ts';
import { QueryLink } from './QueryLink.tsx';
import type { Browsing } from './use-browsing.ts';

export function Pager({ browsing, total }: { browsing: Browsing; total: number }): ReactNode {
  const page = pageOf(browsing.query);
  const last = lastPage(browsing.listing, total);
  if (last < 2 || page > last) return null;

  const step = (to: number, rel: string, label: string): ReactNode =>
    to >= 1 &&
    to <= last && (
      <QueryLink
        browsing={browsing}
        to={{ page: pageField(to) }}
        rel={rel}
        className={buttonClass({ look: 'outline', className: 'max-sm:px-3' })}
      >
        {label}
      </QueryLink>
    );

  return (
    <nav aria-label="Pages" className="mt-12 grid grid-cols-[1fr_auto_1fr] items-center gap-3 sm:gap-8">
      <div className="text-right">{step(page - 1, 'prev', 'Previous')}</div>
      <p className="text-steel-700">
        Page {page} of {last}
      </p>
      <div>{step(page + 1, 'next', 'Next page')}</div>
    </nav>
  );
}
