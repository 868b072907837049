import { countryName } from '@motorcycle-parts/shared/platform/places/countries';
import Autocomplete from '@mui/material/Autocomplete';
import Button from '@mui/material/Button';
import TextField from '@mui/material/TextField';
import type { ReactElement } from 'react';
import { useController } from 'react-hook-form';
import { ALL_COUNTRIES } from '../../selling/delivery/country-choices.ts';

const CODES = Object.keys(ALL_COUNTRIES);

export function CountriesField({ source }: { source: string }): ReactElement {
  const { field, fieldState } = useController({
    name: source,
    rules: { validate: (codes: string[]) => codes.length > 0 || 'Choose at least one country' },
  });
  const everywhere = field.value.length === CODES.length;
  return (
    <div>
      <Autocomplete<string, true>
        multiple
        autoHighlight
        filterSelectedOptions
        size="small"
        limitTags={8}
        options={CODES}
        getOptionLabel={countryName}
        value={field.value}
        onChange={(_, codes) => field.onChange(codes)}
        renderInput={(input) => (
          <TextField
            {...input}
            label="Countries"
            placeholder="Type a country"
            inputRef={field.ref}
            error={fieldState.invalid}
            helperText={fieldState.error?.message}
          />
        )}
      />
      <Button size="small" onClick={() => field.onChange(everywhere ? [] : CODES)} sx={{ mt: 0.5, ml: -0.5 }}>
        {everywhere ? 'Remove every country' : 'Add every country'}
      </Button>
    </div>
  );
}
