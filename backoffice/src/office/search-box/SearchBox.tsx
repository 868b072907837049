import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import SearchIcon from '@mui/icons-material/Search';
import { Autocomplete, type AutocompleteRenderGroupParams, Box, TextField, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { useDataProvider, useDebouncedEvent, useEvent } from 'react-admin';
import { useNavigate } from 'react-router-dom';
import { useCan } from '../../people/roles/Can.tsx';
import { Clamp, Detail } from '../../platform/display/Text.tsx';
import { COLOURS } from '../../platform/theme/colours.ts';
import { findHits, type Hit } from './find-hits.ts';

const field = {
  '&& .MuiOutlinedInput-root': {
    pr: 1,
    bgcolor: COLOURS.graphite,
    color: COLOURS.white,
    fontSize: { md: '0.875rem' },
  },
  '&& input': { pr: 0 },
  '&& input::placeholder': { color: COLOURS.lightSteel, opacity: 1 },
  '&& fieldset': { borderColor: COLOURS.steel },
  '&& .Mui-focused fieldset': { borderColor: COLOURS.racing },
};

const listbox = {
  component: 'div',
  'aria-label': 'Found',
  'aria-labelledby': undefined,
  sx: { maxHeight: '75dvh' },
} as const;

// MUI's own groups are lists within a list, which a screen reader does not take for a listbox's options.
function group({ key, group, children }: AutocompleteRenderGroupParams): ReactElement {
  return (
    <Box key={key} role="group" aria-label={group}>
      <Typography
        aria-hidden
        variant="caption"
        component="div"
        color="textSecondary"
        sx={{ px: 2, pt: 1, fontWeight: 600 }}
      >
        {group}
      </Typography>
      {children}
    </Box>
  );
}

/** One box for orders, parts and customers. Ctrl+K or ⌘K reaches it from every screen. */
export function SearchBox(): ReactElement {
  const provider = useDataProvider();
  const navigate = useNavigate();
  const listsUsers = useCan('users.block');
  const frame = useRef<HTMLElement>(null);
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState('');
  const [asked, setAsked] = useState('');
  const askSoon = useDebouncedEvent(setAsked, 200);
  // A scanner presses Enter before any answer has come.
  const [opensFirst, setOpensFirst] = useState(false);
  const q = typed.trim();
  const { data: hits, error } = useQuery({
    queryKey: ['search box', q],
    queryFn: () => findHits(provider, q, listsUsers),
    enabled: q !== '' && (q === asked || opensFirst),
    gcTime: 0,
  });

  function type(text: string): void {
    setTyped(text);
    setOpensFirst(false);
    askSoon(text.trim());
  }

  const open = useEvent(({ to }: Hit) => {
    type('');
    input.current?.blur();
    navigate(to);
  });

  useEffect(() => {
    if (opensFirst && hits?.[0]) open(hits[0]);
  }, [opensFirst, hits, open]);

  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (event.key !== 'k' || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      input.current?.focus();
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);

  const note = error?.message ?? (hits ? 'No order, part or customer matches.' : 'Searching…');
  return (
    <Box component="search" ref={frame}>
      <Autocomplete<Hit>
        autoHighlight
        forcePopupIcon={false}
        clearIcon={null}
        value={null}
        options={hits ?? []}
        filterOptions={(options) => options}
        groupBy={({ kind }) => kind}
        getOptionKey={({ to }) => to}
        getOptionLabel={({ name }) => name}
        open={q !== ''}
        onClose={(_, reason) => reason === 'escape' && type('')}
        inputValue={typed}
        onInputChange={(_, text, reason) => type(reason === 'input' ? text : '')}
        onChange={(_, hit) => hit && open(hit)}
        onKeyDown={({ key }) => key === 'Enter' && !hits && setOpensFirst(true)}
        noOptionsText={<span role="status">{note}</span>}
        slotProps={{
          paper: { elevation: 6 },
          popper: {
            container: () => frame.current,
            placement: 'bottom-start',
            popperOptions: { strategy: 'fixed' },
            sx: { minWidth: { md: 420 } },
          },
          listbox,
        }}
        renderGroup={group}
        renderOption={({ key, ...props }, { name, text }) => (
          <li key={key} {...props}>
            <Box sx={{ minWidth: 0 }}>
              <Typography variant="body2" color={text ? 'inherit' : 'primary'} sx={{ fontWeight: 600 }}>
                <Clamp lines={1}>{name}</Clamp>
              </Typography>
              {text && <Detail lines={1}>{text}</Detail>}
            </Box>
          </li>
        )}
        renderInput={({ InputProps, inputProps, ...params }) => (
          <TextField
            {...params}
            inputRef={input}
            placeholder="Order, part or customer"
            sx={field}
            slotProps={{
              input: {
                ...InputProps,
                startAdornment: <SearchIcon fontSize="small" sx={{ color: COLOURS.lightSteel }} />,
              },
              htmlInput: {
                ...inputProps,
                'aria-label': 'Quick find',
                'aria-keyshortcuts': 'Control+K Meta+K',
                maxLength: LIMITS.search,
              },
            }}
          />
        )}
      />
    </Box>
  );
}
