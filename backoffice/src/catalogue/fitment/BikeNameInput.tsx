import { nameKey } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import type { Fitment } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { Autocomplete, TextField } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useDataProvider } from 'react-admin';
import { useController, useWatch } from 'react-hook-form';
import type { FitmentProvider } from './fitment-provider.ts';

const LABELS = { make: 'Make', model: 'Model' };
const SUGGESTIONS = 50;

interface Props {
  source: keyof typeof LABELS;
  /** The part's own rows, whose names may not be saved yet. */
  rows: Fitment[];
  autoFocus: boolean;
}

function useKnownNames({ source, rows }: Omit<Props, 'autoFocus'>): string[] {
  const provider = useDataProvider<FitmentProvider>();
  const typedMake: string = useWatch({ name: 'make' });
  const make = source === 'model' ? typedMake.trim().slice(0, LIMITS.label) : '';
  const { data } = useQuery({
    queryKey: ['bikes', nameKey(make)],
    queryFn: () => provider.getBikeNames(make),
  });
  const own = source === 'make' ? rows : rows.filter((row) => nameKey(row.make) === nameKey(make));
  const names = [...(data?.[`${source}s`] ?? []), ...own.map((row) => row[source])];
  return [...new Map(names.map((name) => [nameKey(name), name])).values()];
}

/** Suggests the names that the shop knows, in any spelling, and takes new ones. */
export function BikeNameInput({ source, rows, autoFocus }: Props): ReactElement {
  const names = useKnownNames({ source, rows });
  const { field, fieldState } = useController({ name: source });
  const typed = nameKey(field.value);

  return (
    <Autocomplete
      freeSolo
      disableClearable
      value={field.value}
      inputValue={field.value}
      onInputChange={(_, text) => field.onChange(text)}
      options={names}
      filterOptions={(all) => all.filter((name) => nameKey(name).includes(typed)).slice(0, SUGGESTIONS)}
      renderInput={(input) => (
        <TextField
          {...input}
          label={LABELS[source]}
          autoFocus={autoFocus}
          inputRef={field.ref}
          error={fieldState.invalid}
          helperText={fieldState.error?.message}
        />
      )}
    />
  );
}
