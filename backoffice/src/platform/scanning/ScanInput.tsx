import ScannerIcon from '@mui/icons-material/QrCodeScannerOutlined';
import { Alert, Box, InputAdornment, TextField } from '@mui/material';
import { type KeyboardEvent, type ReactElement, type Ref, useImperativeHandle, useRef } from 'react';
import { SCAN_ATTRIBUTES, type ScanOutcome, type ScanStep, useScans } from './use-scans.ts';

export interface Scanner {
  /** Does a step that is no scan, such as a button's, shows what came of it, and takes the focus back. */
  show(step: ScanStep): Promise<void>;
}

interface Props {
  ref?: Ref<Scanner>;
  label: string;
  /** Shown until the first scan. */
  hint: string;
  /** Gets one scan at a time, in order, each after the screen has taken in the one before. An error is shown as a refusal. */
  onScan(code: string): ScanOutcome | Promise<ScanOutcome>;
  /** Enter in the empty field. It waits for the scans before it. */
  onEnter?(): void;
}

export const SCANNER_MARK = (
  <InputAdornment position="start">
    <ScannerIcon />
  </InputAdornment>
);

/** A scanner is a keyboard that ends with Enter. */
export function ScanInput(props: Props): ReactElement {
  const { field, outcome, show, inTurn } = useScans();
  const latest = useRef(props);
  latest.current = props;

  useImperativeHandle(props.ref, () => ({
    async show(step) {
      field.current?.focus();
      await show(step);
    },
  }));

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !field.current) return;
    event.preventDefault();
    const code = field.current.value.trim();
    field.current.value = '';
    inTurn(() => (code ? show(() => latest.current.onScan(code)) : latest.current.onEnter?.()));
  }

  return (
    <Box sx={{ display: 'grid', gap: 1, displayPrint: 'none' }}>
      <TextField
        autoFocus
        fullWidth
        label={props.label}
        inputRef={field}
        onKeyDown={onKeyDown}
        slotProps={{ htmlInput: SCAN_ATTRIBUTES, input: { startAdornment: SCANNER_MARK } }}
      />
      <Alert role="status" severity={outcome ? (outcome.ok ? 'success' : 'error') : 'info'}>
        {outcome?.text ?? props.hint}
      </Alert>
    </Box>
  );
}
