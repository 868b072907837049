import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { type TextInputProps, useDataProvider } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { NativeSelectInput } from '../../platform/forms/inputs.tsx';
import type { PartProvider } from './part-provider.ts';

const FACETS = { brand: 'brands', category: 'categories' } as const;

/** Chooses among the brands or the categories that the shop's parts have. */
export function LabelFilter(props: TextInputProps & { source: keyof typeof FACETS }): ReactElement {
  const provider = useDataProvider<PartProvider>();
  const { data } = useQuery({ queryKey: ['facets'], queryFn: () => provider.getFacets() });
  // The chosen one stays on offer when its last part has gone, or the list would seem to have no filter.
  const chosen: string | undefined = useWatch({ name: props.source });
  const names = [
    ...(data?.[FACETS[props.source]].map(({ value }) => value) ?? []),
    ...(chosen ? [chosen] : []),
  ];
  return (
    <NativeSelectInput
      emptyText="All"
      choices={Object.fromEntries(names.map((name) => [name, name]))}
      {...props}
    />
  );
}
