import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { inDays } from '@motorcycle-parts/shared/catalogue/parts/wait-words';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import { Alert, Autocomplete, Button, Stack, TextField } from '@mui/material';
import { type ReactElement, useEffect, useState } from 'react';
import { useGetList } from 'react-admin';
import { type Row, UNSORTED } from '../../platform/api/data-provider.ts';
import { described } from '../../platform/forms/inputs.tsx';
import { SCANNER_MARK } from '../../platform/scanning/ScanInput.tsx';
import { SCAN_ATTRIBUTES } from '../../platform/scanning/use-scans.ts';
import type { Adding, Miss } from './use-adding.ts';

/** Longer than a scanner takes from one character to the next, so a scan starts no search. */
const PAUSE_MS = 150;
/** Text with a word in it is a search, whose first result Enter takes. Any other text is a code, and is never guessed. */
const HAS_WORD = /(^|\s)\p{L}{3,}(\s|$)/u;

function optionOf({ name, sku, yourPrice, currency, maxqty, backorder, leadDays }: Part): ReactElement {
  const facts = [
    sku,
    formatMoney(yourPrice, currency),
    `${maxqty} available`,
    backorder && `more ${inDays(leadDays)}`,
  ];
  return described({ name, text: facts.filter(Boolean).join(' · ') });
}

/** The parts that match the text as it stands, and never those of an earlier text. */
function useMatches(text: string): Row<Part>[] {
  const [q, setQ] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => setQ(text), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  const { data } = useGetList<Row<Part>>(
    'parts',
    { filter: { q, visibility: 'visible' }, sort: UNSORTED, pagination: { page: 1, perPage: 12 } },
    { enabled: q !== '', gcTime: 0 },
  );
  return (text && q === text && data) || [];
}

function Missed({ miss, adding }: { miss: Miss; adding: Adding }): ReactElement {
  function end(part?: Part): void {
    if (part) adding.pick(part);
    adding.dismiss(miss);
    adding.field.current?.focus();
  }
  return (
    <Alert
      severity={miss.choices.length ? 'warning' : 'error'}
      onClose={() => end()}
      sx={{ overflowWrap: 'anywhere' }}
    >
      <strong>{miss.text}</strong>
      {miss.choices.map((part) => (
        <Button
          key={part._id}
          fullWidth
          onClick={() => end(part)}
          sx={{ mt: 1, justifyContent: 'start', textAlign: 'left', whiteSpace: 'normal' }}
        >
          {optionOf(part)}
        </Button>
      ))}
    </Alert>
  );
}

/** One field for the scanner, for typed numbers and for a search by name. */
export function AddPart({ adding }: { adding: Adding }): ReactElement {
  const [typed, setTyped] = useState('');
  const matches = useMatches(typed.trim());
  const { outcome, misses, anyQuantity } = adding;

  function take(choice: string | Part | null): void {
    setTyped('');
    if (typeof choice !== 'string') choice && adding.pick(choice);
    else if (choice.trim()) adding.scan(choice.trim());
  }

  return (
    <Stack sx={{ gap: 1 }}>
      <Autocomplete<Row<Part>, false, false, true>
        freeSolo
        clearIcon={null}
        autoHighlight={HAS_WORD.test(typed)}
        value={null}
        inputValue={typed}
        onInputChange={(_, text, why) => why === 'input' && setTyped(text)}
        onChange={(_, choice) => take(choice)}
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        options={matches}
        filterOptions={(all) => all}
        getOptionLabel={(part) => (typeof part === 'string' ? part : part.name)}
        getOptionDisabled={({ maxqty, backorder }) => maxqty < 1 && !backorder && !anyQuantity}
        renderOption={({ key: _, ...item }, part) => (
          <li key={part._id} {...item}>
            {optionOf(part)}
          </li>
        )}
        renderInput={({ inputProps, InputProps, ...input }) => (
          <TextField
            {...input}
            autoFocus
            inputRef={adding.field}
            label="Add a part"
            placeholder="Scan, or type a number or a name"
            helperText={
              <span role="status">{outcome?.ok ? `Added: ${outcome.text}` : 'Enter adds it.'}</span>
            }
            slotProps={{
              htmlInput: { ...inputProps, ...SCAN_ATTRIBUTES },
              input: { ...InputProps, startAdornment: SCANNER_MARK },
            }}
          />
        )}
      />
      {misses.map((miss) => (
        <Missed key={miss.key} miss={miss} adding={adding} />
      ))}
    </Stack>
  );
}
