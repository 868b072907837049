import { Box } from '@mui/material';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { Loading } from '../../platform/layout/States.tsx';

interface Props {
  html: string | undefined;
  /** Of the screen that it stands for. It is scaled down where there is less room. */
  width: number;
  anchor?: string;
  isLoading: boolean;
}

const HEADER_HEIGHT = 64;

const stage = {
  position: 'relative',
  height: 'max(360px, 100dvh - 300px)',
  overflow: 'hidden',
  border: 1,
  borderColor: 'divider',
  borderRadius: 1,
  bgcolor: 'divider',
};

function scrollToAnchor(page: Window | null | undefined, anchor = ''): void {
  const element = page?.document.getElementById(anchor);
  // `scrollIntoView` would scroll the back office as well.
  if (element) page?.scrollTo(0, element.offsetTop - HEADER_HEIGHT);
}

/** The storefront's pages refuse to be framed, so nothing in a preview may lead to one. */
function stayHere(event: Event): void {
  if (
    event.type === 'submit' ||
    (event.target as Element).closest('a, main button:not([data-step]), #sign-out')
  ) {
    event.preventDefault();
    event.stopPropagation();
  }
}

export function PreviewFrame({ html, width, anchor, isLoading }: Props): ReactElement {
  const holder = useRef<HTMLElement>(null);
  const frame = useRef<HTMLIFrameElement>(null);
  const scrolled = useRef(0);
  const [room, setRoom] = useState(width);

  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setRoom(entry?.contentRect.width || width));
    if (holder.current) observer.observe(holder.current);
    return () => observer.disconnect();
  }, [width]);
  useEffect(() => scrollToAnchor(frame.current?.contentWindow, anchor), [anchor]);

  function loaded(): void {
    const page = frame.current?.contentWindow;
    if (!page) return;
    page.scrollTo(0, scrolled.current);
    scrollToAnchor(page, anchor);
    page.addEventListener('scroll', () => {
      scrolled.current = page.scrollY;
    });
    page.document.querySelector('search')?.setAttribute('inert', '');
    for (const type of ['click', 'submit']) page.addEventListener(type, stayHere, { capture: true });
  }

  const scale = Math.min(1, room / width);
  const placed = {
    position: 'absolute',
    left: (room - width * scale) / 2,
    border: 0,
    background: 'white',
  } as const;
  return (
    <Box ref={holder} sx={stage}>
      {isLoading && <Loading />}
      {html && (
        <iframe
          ref={frame}
          title="The page as it would look"
          srcDoc={html}
          onLoad={loaded}
          style={{ ...placed, width, height: `${100 / scale}%`, scale, transformOrigin: '0 0' }}
        />
      )}
    </Box>
  );
}
