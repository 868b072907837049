import { describeBike } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import type { SearchResults } from '@motorcycle-parts/shared/catalogue/search/search-schemas';
import { counted } from '@motorcycle-parts/shared/platform/locale/locale';
import type { ReactElement, ReactNode } from 'react';
import { Notice } from '../../platform/ui/Notice.tsx';
import { isFiltered, NO_QUERY } from './catalogue-query.ts';
import { QueryLink } from './QueryLink.tsx';
import { searchNotes } from './search-notes.ts';
import type { Browsing } from './use-browsing.ts';

interface Props {
  browsing: Browsing;
  results: SearchResults | undefined;
  className: string;
  /** Controls for the list, which stand beside the heading. */
  children?: ReactNode;
}

export function ResultSummary({ browsing, results, className, children }: Props): ReactElement {
  const { q } = browsing.query;
  const narrowed = q !== '' || isFiltered(browsing.query);
  const notes = results ? searchNotes(results) : [];
  const searched = (results?.total && results.loosened?.searchedFor) || q;
  return (
    <div className={`grid grid-cols-1 gap-3 ${className}`}>
      <div className="flex flex-wrap items-center justify-between gap-3">
        <div className="flex min-w-0 flex-wrap items-baseline gap-x-4">
          <h2 id="results" tabIndex={-1} aria-live="polite" className="text-lg font-semibold wrap-anywhere">
            {`${results ? counted(results.total, 'part') : 'Parts'}${searched && ` for “${searched}”`}`}
          </h2>
          {results?.fitFor && (
            <p className="text-sm text-steel-700 wrap-anywhere">
              Fit shown for {describeBike(results.fitFor)}
            </p>
          )}
          {narrowed && (
            <QueryLink browsing={browsing} to={NO_QUERY} className="link shrink-0 text-sm">
              Clear all
            </QueryLink>
          )}
        </div>
        {children}
      </div>
      {notes.length > 0 && <Notice>{notes.join(' ')}</Notice>}
    </div>
  );
}
