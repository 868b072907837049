import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { useLocation } from 'react-router-dom';
import { showTitle } from '../layout/page-title.ts';

/** Does for a nested route what a page load would: sets the title, and starts reading from the top. */
export function Screen({ title, children }: { title: string; children: ReactNode }): ReactElement {
  const heading = useRef<HTMLHeadingElement>(null);
  const { key } = useLocation();

  useEffect(() => {
    showTitle(title);
    const isPageLoad = key === 'default';
    if (isPageLoad) return;
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, [title, key]);

  return (
    <>
      <h1 ref={heading} tabIndex={-1} className="page-title mb-6 print:hidden">
        {title}
      </h1>
      {children}
    </>
  );
}
