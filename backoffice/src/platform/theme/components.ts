import type { ThemeOptions } from '@mui/material';
import { COLOURS, TONES } from './colours.ts';

export const FOCUS_RING = { outline: `2px solid ${COLOURS.racing}`, outlineOffset: 2 };

export const components: ThemeOptions['components'] = {
  MuiCssBaseline: {
    styleOverrides: {
      // Keeps the field in focus clear of the bars that stick to the top and bottom.
      html: { scrollPaddingBlock: 112 },
      body: { fontVariantNumeric: 'tabular-nums', overflowWrap: 'break-word' },
      summary: { cursor: 'pointer' },
      code: { fontSize: '0.9em' },
      'a:focus-visible, summary:focus-visible': FOCUS_RING,
    },
  },
  MuiAlert: {
    styleOverrides: {
      root: { fontSize: '0.9375rem', overflowWrap: 'anywhere' },
      standardInfo: TONES.neutral,
      standardWarning: TONES.waiting,
    },
  },
  MuiAutocomplete: { defaultProps: { slotProps: { paper: { elevation: 6 } } } },
  MuiButtonBase: {
    defaultProps: { disableRipple: true },
    styleOverrides: { root: { '&.Mui-focusVisible': FOCUS_RING } },
  },
  MuiButton: {
    defaultProps: { disableElevation: true, variant: 'outlined', color: 'secondary' },
    styleOverrides: {
      root: { whiteSpace: 'nowrap', flexShrink: 0 },
      sizeSmall: { fontSize: '0.875rem' },
      containedSecondary: {
        backgroundColor: COLOURS.accent,
        '&:hover': { backgroundColor: TONES.waiting.color },
      },
      outlinedSecondary: { borderColor: COLOURS.lightSteel, backgroundColor: COLOURS.white },
    },
  },
  MuiLink: { defaultProps: { underline: 'hover' }, styleOverrides: { root: { fontWeight: 600 } } },
  MuiCard: { defaultProps: { variant: 'outlined' }, styleOverrides: { root: { borderRadius: 8 } } },
  MuiDialog: {
    styleOverrides: {
      paper: {
        borderRadius: 8,
        margin: 16,
        width: '100%',
        '& .MuiDialogContent-root + .MuiAlert-root': { margin: '16px 24px 0', flexShrink: 0 },
      },
    },
  },
  MuiDialogTitle: { defaultProps: { variant: 'h2' }, styleOverrides: { root: { paddingTop: 24 } } },
  MuiDialogContent: {
    styleOverrides: { dividers: { display: 'grid', gridTemplateColumns: '100%', gap: 16 } },
  },
  MuiDialogActions: { styleOverrides: { root: { padding: '16px 24px' } } },
  // In the accent colour, a field in focus would look like a field in error.
  MuiTextField: { defaultProps: { variant: 'outlined', size: 'small', fullWidth: true, color: 'secondary' } },
  MuiInputLabel: {
    defaultProps: { shrink: true },
    styleOverrides: {
      root: {
        '&&': { position: 'static', transform: 'none', maxWidth: 'none', whiteSpace: 'normal' },
        '&.Mui-disabled': { color: COLOURS.steel },
        marginBottom: 4,
        color: COLOURS.graphite,
        fontSize: '0.875rem',
        fontWeight: 600,
      },
    },
  },
  MuiOutlinedInput: {
    styleOverrides: {
      root: { backgroundColor: COLOURS.white, '&.Mui-disabled': { backgroundColor: COLOURS.paper } },
      input: {
        '&::placeholder': { color: COLOURS.steel, opacity: 0.9 },
        '&.Mui-disabled': { WebkitTextFillColor: COLOURS.steel },
      },
      notchedOutline: { top: 0, borderColor: COLOURS.midSteel, '& legend': { display: 'none' } },
    },
  },
  MuiFormHelperText: {
    styleOverrides: { root: { marginInline: 0, '&.Mui-disabled': { color: COLOURS.steel } } },
  },
  MuiSwitch: { styleOverrides: { switchBase: { '&.Mui-focusVisible': { outlineOffset: -6 } } } },
  MuiCheckbox: {
    // react-admin puts a row's label on the checkbox's frame, where screen readers do not read it.
    defaultProps: {
      slotProps: {
        root: { 'aria-label': undefined },
        input: (props) => ({ 'aria-label': props['aria-label'], ...props.inputProps }),
      },
    },
    styleOverrides: { root: { '&.Mui-focusVisible': { outlineOffset: -6 } } },
  },
  MuiRadio: { styleOverrides: { root: { '&.Mui-focusVisible': { outlineOffset: -6 } } } },
  MuiTableCell: {
    styleOverrides: {
      root: { borderColor: COLOURS.line },
      head: { color: COLOURS.steel, fontSize: '0.8438rem', fontWeight: 600, whiteSpace: 'nowrap' },
    },
  },
};
