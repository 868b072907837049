import { Box, Button } from '@mui/material';
import { type ReactElement, Suspense, useEffect, useRef } from 'react';
import { useLocation } from 'react-router-dom';
import { Sidebar, type SidebarProps } from './Sidebar.tsx';
import { Loading } from './States.tsx';

const skip = { position: 'absolute', zIndex: 1, left: 8, top: -100, '&:focus': { top: 8 } };
const content = { flex: 1, minWidth: 0, outline: 0, px: { xs: 1.5, sm: 3, lg: 5 }, py: { xs: 2.5, md: 4 } };

export function Layout({ children, ...sidebar }: SidebarProps): ReactElement {
  const main = useRef<HTMLElement>(null);
  const { pathname } = useLocation();
  const shown = useRef(pathname);

  // A new screen starts at its top, for the eye and for the keyboard.
  useEffect(() => {
    if (shown.current === pathname) return;
    shown.current = pathname;
    // She may already be typing her next search.
    if (!document.activeElement?.closest('search')) main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [pathname]);

  return (
    <Box sx={{ display: { md: 'flex' }, minHeight: '100dvh' }}>
      <Sidebar {...sidebar}>
        <Button variant="contained" onClick={() => main.current?.focus()} sx={skip}>
          Skip to content
        </Button>
      </Sidebar>
      <Box component="main" aria-label="Screen" ref={main} tabIndex={-1} sx={content}>
        <Box sx={{ maxWidth: 1200, mx: 'auto' }}>
          <Suspense fallback={<Loading />}>{children}</Suspense>
        </Box>
      </Box>
    </Box>
  );
}
