import { joinPath } from '@motorcycle-parts/shared/catalogue/categories/category-path';
import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import { fold } from '@motorcycle-parts/shared/platform/text/fold';
import { Autocomplete, Box, createFilterOptions, Stack, TextField } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { useState } from 'react';
import { ArrayInput, SimpleFormIterator, useSimpleFormIteratorItem } from 'react-admin';
import { useFormContext, useWatch } from 'react-hook-form';
import type { Row } from '../../platform/api/data-provider.ts';
import { Detail } from '../../platform/display/Text.tsx';
import { Group } from '../../platform/forms/GroupsInput.tsx';
import {
  FigureInput,
  InputRow,
  ignoreEnter,
  MoneyInput,
  NativeSelectInput,
} from '../../platform/forms/inputs.tsx';
import { LookupInput } from '../../platform/forms/LookupInput.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { Pending } from '../../platform/layout/States.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { useCategories } from '../categories/use-categories.ts';
import { useFacets } from '../parts/use-facets.ts';
import type { ExceptionValues, GroupValues } from './group-values.ts';
import { kindOf } from './group-values.ts';

type Subject = Pick<ExceptionValues, 'partId' | 'brand' | 'categoryId' | 'name'>;

const firstMatches = createFilterOptions<Subject>({ limit: 100 });

function isSame(one: Subject, other: Subject): boolean {
  return (
    one.partId === other.partId &&
    one.categoryId === other.categoryId &&
    fold(one.brand ?? '') === fold(other.brand ?? '')
  );
}

function PickSubject({
  label,
  subjects,
  onPick,
}: {
  label: string;
  subjects: Subject[];
  onPick: (subject: Subject) => void;
}): ReactElement {
  return (
    <Autocomplete
      autoHighlight
      options={subjects}
      filterOptions={firstMatches}
      getOptionLabel={({ name }) => name}
      noOptionsText="Nothing matches"
      onChange={(_, subject) => subject && onPick(subject)}
      // Enter must not save the form while there is nothing to pick.
      onKeyDown={ignoreEnter}
      renderInput={(input) => <TextField {...input} label={label} />}
    />
  );
}

function AddException(): ReactElement {
  const { getValues, setValue, setFocus } = useFormContext<GroupValues>();
  const query = useCategories();
  const categories = query.data?.items ?? [];
  const { facets } = useFacets();
  const brands = facets?.brands.map(({ value }) => value).sort() ?? [];
  const [picks, setPicks] = useState(0);

  /** One that is there already gets the focus instead. */
  function add(subject: Subject): void {
    const rows = getValues('exceptions');
    const place = rows.findIndex((row) => isSame(row, subject));
    if (place < 0)
      setValue('exceptions', [{ ...subject, gives: 'percent', percent: '', price: '' }, ...rows], {
        shouldDirty: true,
      });
    setValue('pick', '', { shouldDirty: true });
    setPicks(picks + 1);
    setTimeout(() => setFocus(`exceptions.${Math.max(place, 0)}.${rows[place]?.gives ?? 'percent'}`));
  }

  if (query.error && !query.data) return <Pending query={query} />;
  // The key empties the boxes after each pick.
  return (
    <InputRow key={picks} min={190}>
      <LookupInput<Row<Part>>
        source="pick"
        reference="parts"
        label="Add a part"
        placeholder="Name or number"
        detail={({ sku, brand, price, currency }) =>
          [sku, brand, formatMoney(price, currency)].filter(Boolean).join(' · ')
        }
        onPick={(part) => part && add({ partId: part._id, name: part.name })}
      />
      <PickSubject
        label="Add a brand"
        subjects={brands.map((brand) => ({ brand, name: brand }))}
        onPick={add}
      />
      <PickSubject
        label="Add a category"
        subjects={categories.map(({ _id, path }) => ({ categoryId: _id, name: joinPath(path) }))}
        onPick={add}
      />
    </InputRow>
  );
}

function Exception(): ReactNode {
  const { currency } = useShop();
  const { index } = useSimpleFormIteratorItem();
  const row: ExceptionValues | undefined = useWatch({ name: `exceptions.${index}` });
  if (!row) return null;
  const kind = kindOf(row);
  const name = row.name || `A deleted ${kind.toLowerCase()}`;
  return (
    <Group name={() => name}>
      <Stack direction="row" sx={{ flexWrap: 'wrap', justifyContent: 'flex-end', columnGap: 1.5 }}>
        <Box sx={{ flex: '1 1 140px', alignSelf: 'center', minWidth: 0, overflowWrap: 'anywhere' }}>
          <strong>{name}</strong>
          <Detail>{row.name ? kind : 'It has no effect'}</Detail>
        </Box>
        <Stack direction="row" sx={{ gap: 1.5, '&& > *': { width: 126 } }}>
          {row.partId && (
            <NativeSelectInput
              source="gives"
              label="Kind"
              choices={{ percent: 'Discount', price: 'Fixed price' }}
            />
          )}
          {row.gives === 'price' ? (
            <MoneyInput key="price" currency={currency} source="price" label={`Price (${currency})`} />
          ) : (
            <FigureInput key="percent" decimal source="percent" label="Percent off" />
          )}
        </Stack>
      </Stack>
    </Group>
  );
}

export function ExceptionInputs(): ReactElement {
  return (
    <Section
      title="Exceptions"
      hint="A part’s own exception wins, then its brand’s, then its nearest category’s. A category includes those below it. 0% gives nothing off."
    >
      <AddException />
      <ArrayInput source="exceptions">
        <SimpleFormIterator disableAdd sx={{ '&& .RaSimpleFormIterator-line': { py: 1 } }}>
          <Exception />
        </SimpleFormIterator>
      </ArrayInput>
    </Section>
  );
}
