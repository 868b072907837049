import { apiPage } from '@motorcycle-parts/shared/api/client';
import { LIMITS } from '@motorcycle-parts/shared/api/limits';
import type { Part } from '@motorcycle-parts/shared/parts/part-schemas';
import Autocomplete from '@mui/material/Autocomplete';
import TextField from '@mui/material/TextField';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { useController } from 'react-hook-form';
import { Detail } from '../display/Detail.tsx';
import { readPart } from './read-part.ts';

interface Props {
  source: string;
  label: string;
  helperText?: string;
  /** The id of a part that is not offered. */
  except?: string;
  autoFocus?: boolean;
}

/** Holds the id of a part, hidden or not, that is found by searching. Empty is ''. */
export function PartField({ source, except, helperText, ...text }: Props): ReactElement {
  const { value: id, onChange } = useController({ name: source }).field;
  const queryClient = useQueryClient();
  const [q, setQ] = useState('');
  const chosen = useQuery<Part>({
    queryKey: ['parts', 'chosen', id],
    queryFn: () => readPart(id),
    enabled: id !== '',
  });
  const found = useQuery({
    queryKey: ['parts', 'found', q],
    queryFn: ({ signal }) =>
      apiPage<Part>('/parts', { range: [0, 19], filter: { q, visibility: 'all' } }, { signal }),
    enabled: q !== '',
    gcTime: 0,
  });

  function choose(part: Part | null): void {
    if (part) queryClient.setQueryData(['parts', 'chosen', part._id], part);
    onChange(part?._id ?? '');
  }

  return (
    <Autocomplete<Part>
      autoHighlight
      forcePopupIcon={false}
      value={chosen.data ?? null}
      onChange={(_, part) => choose(part)}
      onInputChange={(_, typed, why) => setQ(why === 'input' ? typed.trim().slice(0, LIMITS.search) : '')}
      // While the results are on their way, Enter would send the form.
      onKeyDown={(event) => event.key === 'Enter' && q && event.preventDefault()}
      options={found.data?.items.filter(({ _id }) => _id !== except) ?? []}
      filterOptions={(ranked) => ranked}
      isOptionEqualToValue={(one, other) => one._id === other._id}
      getOptionKey={(part) => part._id}
      getOptionLabel={(part) => part.name}
      loading={found.isLoading}
      noOptionsText={found.error?.message ?? (q ? 'No other part matches' : 'Type to search')}
      renderOption={({ key, ...option }, { name, sku, brand, hidden }) => (
        <li key={key} {...option}>
          <div style={{ overflowWrap: 'anywhere' }}>
            {name}
            <Detail>{[sku, brand, hidden && 'Hidden'].filter(Boolean).join(' · ')}</Detail>
          </div>
        </li>
      )}
      renderInput={(input) => (
        <TextField
          {...input}
          {...text}
          placeholder="Search by name or number"
          error={chosen.isError}
          helperText={chosen.error?.message ?? helperText}
        />
      )}
    />
  );
}
