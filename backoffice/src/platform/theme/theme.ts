import { createTheme } from '@mui/material';
import { adminComponents } from './admin-components.ts';
import { COLOURS } from './colours.ts';
import { components } from './components.ts';

const heading = {
  fontFamily: '"Barlow Condensed", "Arial Narrow", sans-serif',
  fontWeight: 700,
  lineHeight: 1.15,
};

const isStill = globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches;
const NO_MOTION = { create: () => 'none', duration: { enteringScreen: 0, leavingScreen: 0 } };

export const theme = createTheme({
  palette: {
    primary: { main: COLOURS.accent },
    secondary: { main: COLOURS.graphite },
    error: { main: '#B91C1C' },
    info: { main: COLOURS.steel },
    warning: { main: COLOURS.accent },
    success: { main: '#166534' },
    text: { primary: COLOURS.ink, secondary: COLOURS.steel },
    background: { default: COLOURS.paper, paper: COLOURS.white },
    divider: COLOURS.line,
  },
  shape: { borderRadius: 4 },
  typography: {
    fontFamily: 'Barlow, system-ui, sans-serif',
    h1: { ...heading, fontSize: '2.125rem' },
    h2: { ...heading, fontSize: '1.375rem' },
    body2: { fontSize: '0.9375rem' },
    caption: { fontSize: '0.8438rem', lineHeight: 1.4 },
    button: { fontSize: '0.9375rem', fontWeight: 600, textTransform: 'none' },
  },
  components: { ...components, ...adminComponents },
  ...(isStill && { transitions: NO_MOTION }),
});
