import type { ThemeOptions } from '@mui/material';
import { COLOURS, TONES } from './colours.ts';

const line = `1px solid ${COLOURS.line}`;
const card = { minWidth: 0, margin: 0, border: line, borderRadius: 8, backgroundColor: COLOURS.white };
const groupLabel = { transform: 'none', color: COLOURS.graphite, fontSize: '0.875rem', fontWeight: 600 };
const PHONE = '@media (max-width: 599px)';

/** The API has '' for an empty text, where react-admin has null. */
const asTyped = (text: string): string => text;

/** The defaults and the look of react-admin's components. */
export const adminComponents: ThemeOptions['components'] = {
  RaTextInput: { defaultProps: { parse: asTyped, helperText: false, autoComplete: 'off' } },
  RaAutocompleteInput: { defaultProps: { parse: asTyped, helperText: false, size: 'small' } },
  RaBooleanInput: { defaultProps: { helperText: false } },
  RaSelectInput: {
    defaultProps: { helperText: false, margin: 'none', slotProps: { select: { displayEmpty: true } } },
    styleOverrides: { root: { minWidth: 0 } },
  },
  RaRadioButtonGroupInput: {
    defaultProps: { helperText: false, margin: 'none', row: false },
    styleOverrides: {
      root: {
        '& .RaRadioButtonGroupInput-label': groupLabel,
        '& .MuiRadioGroup-root': { gap: 6, marginTop: 8 },
      },
    },
  },
  RaCheckboxGroupInput: { styleOverrides: { root: { '& .RaCheckboxGroupInput-label': groupLabel } } },
  RaArrayInput: {
    defaultProps: { label: false, helperText: false, margin: 'none' },
    styleOverrides: { root: { '& .RaArrayInput-label': { display: 'none' } } },
  },
  RaSimpleFormIterator: {
    // Each item has its own, named button for removing it.
    defaultProps: { fullWidth: true, disableClear: true, disableRemove: true, disableReordering: true },
    styleOverrides: {
      root: { '& .RaSimpleFormIterator-line': { padding: '16px 0', borderTop: line, borderBottom: 0 } },
    },
  },
  RaConfirm: {
    defaultProps: {
      cancel: 'Go back',
      maxWidth: 'xs',
      // The focus starts on "Go back", so that an Enter which is held down confirms nothing.
      slotProps: { transition: { onEnter: (node: HTMLElement) => node.querySelector('button')?.focus() } },
    },
    styleOverrides: {
      root: {
        '& .MuiDialogActions-root .MuiButton-startIcon': { display: 'none' },
        '& .MuiDialogContentText-root': { color: COLOURS.ink },
        '& .ra-confirm:enabled': {
          color: COLOURS.white,
          backgroundColor: COLOURS.accent,
          borderColor: COLOURS.accent,
        },
      },
    },
  },
  RaNotification: {
    defaultProps: { autoHideDuration: 5000, transitionDuration: { enter: 200, exit: 0 } },
    styleOverrides: {
      root: {
        [PHONE]: { marginBottom: 64 },
        '@media print': { display: 'none' },
        '& .RaNotification-success': {
          backgroundColor: COLOURS.graphite,
          borderLeft: `4px solid ${COLOURS.racing}`,
        },
      },
    },
  },
  RaList: { styleOverrides: { root: { '& .RaList-main, & .RaList-noResults': card } } },
  RaListToolbar: {
    styleOverrides: {
      root: { '&&': { flexFlow: 'column-reverse', alignItems: 'stretch', background: 'none' } },
    },
  },
  RaFilterForm: {
    styleOverrides: {
      root: {
        gap: 12,
        padding: 16,
        borderBottom: line,
        [PHONE]: { padding: 12 },
        '& .RaFilterForm-filterFormInput': { flex: '0 0 160px', [PHONE]: { flex: '1 1 120px' } },
        '& .filter-field[data-source="q"], & .filter-field[data-source="userId"]': { flex: '1 1 280px' },
        '& .filter-field[data-source="more"]': { flex: 'none' },
        '& .hide-filter.RaFilterFormInput-hideButton': { margin: '0 0 3px 4px' },
        '& .RaFilterForm-filterFormInput .MuiFormControl-root': { marginTop: 0 },
        '& .RaFilterForm-clearFix, & .RaFilterFormInput-spacer': { display: 'none' },
        '& .MuiAutocomplete-root': { flex: 1 },
      },
    },
  },
  // The bar sticks to the foot of the screen, so that ticking the first row does not move the others.
  RaBulkActionsToolbar: {
    styleOverrides: {
      root: {
        position: 'sticky',
        bottom: 0,
        zIndex: 3,
        '& .RaBulkActionsToolbar-toolbar': {
          position: 'static',
          transform: 'none',
          height: 'auto',
          flexWrap: 'wrap',
          gap: 8,
          padding: '10px 16px',
          borderRadius: 0,
          borderTop: `2px solid ${COLOURS.racing}`,
          backgroundColor: TONES.waiting.backgroundColor,
        },
        '& .RaBulkActionsToolbar-collapsed': { display: 'none' },
        '& .RaBulkActionsToolbar-title': { flex: '0 1 auto', flexWrap: 'wrap', '& p': { fontWeight: 600 } },
        '& .RaBulkActionsToolbar-topToolbar': {
          flex: '0 1 auto',
          flexWrap: 'wrap',
          justifyContent: 'start',
          padding: 0,
        },
      },
    },
  },
};
