import { apiPage } from '@motorcycle-parts/shared/platform/api/client';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import Autocomplete from '@mui/material/Autocomplete';
import TextField, { type TextFieldProps } from '@mui/material/TextField';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { Detail } from '../display/Detail.tsx';

interface Props<Item>
  extends Pick<TextFieldProps, 'label' | 'placeholder' | 'helperText' | 'error' | 'autoFocus'> {
  /** A list of the API that takes the filter `q`. */
  path: string;
  filter?: object;
  /** What the box holds. Without it, the box is ready for the next search after each pick. */
  value?: Item;
  detail: (item: Item) => string;
  unavailable?: (item: Item) => boolean;
  onPick: (item: Item) => void;
  onClear?: () => void;
}

/** Searches the server as one types, and hands over what is picked. */
export function Lookup<Item extends { _id: string; name: string }>(props: Props<Item>): ReactElement {
  const { path, filter, value, detail, unavailable, onPick, onClear, ...field } = props;
  const [typed, setTyped] = useState<string>();
  const q = typed?.trim() ?? '';
  const { data, error, isLoading } = useQuery({
    queryKey: ['lookup', path, filter, q],
    queryFn: ({ signal }) => apiPage<Item>(path, { range: [0, 19], filter: { ...filter, q } }, { signal }),
    enabled: q !== '',
    gcTime: 0,
  });

  return (
    <Autocomplete<Item>
      autoHighlight
      forcePopupIcon={false}
      value={value ?? null}
      inputValue={typed ?? value?.name ?? ''}
      onInputChange={(_, text, why) => setTyped(why === 'input' ? text.slice(0, LIMITS.search) : undefined)}
      onChange={(_, item) => (item ? onPick(item) : onClear?.())}
      // Enter picks a result. It must not send the form while there is none yet.
      onKeyDown={(event) => event.key === 'Enter' && (q || !value) && event.preventDefault()}
      isOptionEqualToValue={(one, other) => one._id === other._id}
      options={data?.items ?? []}
      filterOptions={(found) => found}
      getOptionKey={(item) => item._id}
      getOptionLabel={(item) => item.name}
      getOptionDisabled={unavailable}
      loading={isLoading}
      noOptionsText={error?.message ?? (q ? 'Nothing matches' : 'Type to search')}
      renderOption={({ key, ...option }, item) => (
        <li key={key} {...option}>
          <div style={{ overflowWrap: 'anywhere' }}>
            {item.name}
            <Detail>{detail(item)}</Detail>
          </div>
        </li>
      )}
      renderInput={(input) => <TextField {...input} {...field} />}
    />
  );
}
