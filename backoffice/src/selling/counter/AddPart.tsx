import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { inDays } from '@motorcycle-parts/shared/catalogue/parts/wait-words';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import { Alert, Autocomplete, Button, Stack, TextField } from '@mui/material';
import { type ReactElement, useState } from 'react';
import type { Row } from '../../platform/api/data-provider.ts';
import { described, ignoreEnter } from '../../platform/forms/inputs.tsx';
import { SCANNER_MARK } from '../../platform/scanning/ScanInput.tsx';
import { SCAN_ATTRIBUTES } from '../../platform/scanning/use-scans.ts';
import { hasWord, useMatches } from './part-search.ts';
import type { Adding, Miss } from './use-adding.ts';

function optionOf({ name, sku, yourPrice, currency, maxqty, backorder, leadDays }: Part): ReactElement {
  const facts = [
    sku,
    formatMoney(yourPrice, currency),
    `${maxqty} available`,
    backorder && `more ${inDays(leadDays)}`,
  ];
  return described({ name, text: facts.filter(Boolean).join(' · ') });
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
    else if (hasWord(choice) && matches[0]) adding.pick(matches[0]);
    else if (choice.trim()) adding.scan(choice.trim());
  }

  return (
    <Stack sx={{ gap: 1 }}>
      <Autocomplete<Row<Part>, false, false, true>
        freeSolo
        clearIcon={null}
        autoHighlight={hasWord(typed)}
        value={null}
        inputValue={typed}
        onInputChange={(_, text, why) => why === 'input' && setTyped(text)}
        onChange={(_, choice) => take(choice)}
        onKeyDown={ignoreEnter}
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
              <span role="status">{outcome?.ok ? `Added: ${outcome.text}` : 'Press Enter to add it.'}</span>
            }
            slotProps={{
              htmlInput: { ...inputProps, ...SCAN_ATTRIBUTES },
              input: { ...InputProps, startAdornment: SCANNER_MARK },
            }}
          />
        )}
      />
      {misses.map((miss) => (
        <Missed key={miss.text} miss={miss} adding={adding} />
      ))}
    </Stack>
  );
}
