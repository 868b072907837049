import { apiPage } from '@motorcycle-parts/shared/api/client';
import { LIMITS } from '@motorcycle-parts/shared/api/limits';
import Autocomplete from '@mui/material/Autocomplete';
import TextField from '@mui/material/TextField';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { Detail } from '../display/Detail.tsx';

interface Props<Item> {
  /** A list of the API that takes the filter `q`. */
  path: string;
  label: string;
  placeholder: string;
  detail: (item: Item) => string;
  unavailable?: (item: Item) => boolean;
  onPick: (item: Item) => void;
}

/** Searches the server as one types, hands over what is picked, and is then ready for the next. */
export function Lookup<Item extends { _id: string; name: string }>(props: Props<Item>): ReactElement {
  const { path, label, placeholder, detail, unavailable, onPick } = props;
  const [typed, setTyped] = useState('');
  const q = typed.trim();
  const { data, error, isLoading } = useQuery({
    queryKey: ['lookup', path, q],
    queryFn: ({ signal }) => apiPage<Item>(path, { range: [0, 19], filter: { q } }, { signal }),
    enabled: q !== '',
    gcTime: 0,
  });

  return (
    <Autocomplete<Item>
      autoHighlight
      forcePopupIcon={false}
      value={null}
      inputValue={typed}
      onInputChange={(_, text, reason) => setTyped(reason === 'input' ? text.slice(0, LIMITS.search) : '')}
      onChange={(_, item) => item && onPick(item)}
      // Enter picks a result. It must not send the form while there is none yet.
      onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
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
      renderInput={(input) => <TextField {...input} label={label} placeholder={placeholder} />}
    />
  );
}
