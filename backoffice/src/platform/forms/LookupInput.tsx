import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { type ReactElement, useState } from 'react';
import {
  AutocompleteInput,
  type AutocompleteInputProps,
  type RaRecord,
  ReferenceInput,
  useChoicesContext,
} from 'react-admin';
import { described, ignoreEnter } from './inputs.tsx';

type Props<Item extends RaRecord> = Pick<
  AutocompleteInputProps<Item>,
  'label' | 'helperText' | 'validate' | 'autoFocus' | 'getOptionDisabled'
> & {
  source: string;
  reference: string;
  filter?: object;
  placeholder: string;
  /** The second line of each result. */
  detail: (item: Item) => string;
  onPick?: (item?: Item) => void;
};

// Enter picks the first result, which must never be one of an earlier search.
const FRESH = { placeholderData: undefined, gcTime: 0 };

function Results<Item extends RaRecord>(
  props: Omit<Props<Item>, 'reference' | 'source' | 'filter'>,
): ReactElement {
  const { placeholder, detail, onPick, autoFocus, ...input } = props;
  const { isFetching, filterValues } = useChoicesContext();
  // react-admin clears what has been typed whenever it is given new functions for these.
  const [{ optionText, inputText }] = useState({
    optionText: (item: Item) => described({ name: item.name, text: detail(item) }),
    inputText: (item: Item): string => item.name,
  });
  return (
    <AutocompleteInput<Item>
      autoHighlight
      forcePopupIcon={false}
      debounce={0}
      optionText={optionText}
      inputText={inputText}
      openOnFocus={false}
      filterToQuery={(text) => ({ q: text.trim().slice(0, LIMITS.search) })}
      shouldRenderSuggestions={(text: string) => text.trim() !== ''}
      noOptionsText={isFetching || !filterValues?.q ? 'Searching…' : 'Nothing matches'}
      onChange={(_, item) => onPick?.(item || undefined)}
      // Enter must not send the form while there is no result to pick yet.
      onKeyDown={ignoreEnter}
      TextFieldProps={{ placeholder, autoFocus }}
      {...input}
    />
  );
}

/** Holds the id of a record that is found by searching as one types. Empty is ''. */
export function LookupInput<Item extends RaRecord>(props: Props<Item>): ReactElement {
  const { source, reference, filter, ...input } = props;
  return (
    <ReferenceInput
      {...{ source, reference, filter }}
      enableGetChoices={({ q }) => Boolean(q)}
      queryOptions={FRESH}
    >
      <Results<Item> {...input} />
    </ReferenceInput>
  );
}
