import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useController } from 'react-hook-form';
import { Lookup } from '../../platform/forms/Lookup.tsx';
import { readPart } from './read-part.ts';

interface Props {
  source: string;
  label: string;
  helperText?: string;
  /** The id of a part that cannot be picked. */
  except?: string;
  autoFocus?: boolean;
}

/** Holds the id of a part, hidden or not, that is found by searching. Empty is ''. */
export function PartField({ source, except, helperText, ...text }: Props): ReactElement {
  const { value: id, onChange } = useController({ name: source }).field;
  const queryClient = useQueryClient();
  const chosen = useQuery<Part>({
    queryKey: ['parts', 'chosen', id],
    queryFn: () => readPart(id),
    enabled: id !== '',
  });

  function pick(part: Part): void {
    queryClient.setQueryData(['parts', 'chosen', part._id], part);
    onChange(part._id);
  }

  return (
    <Lookup<Part>
      {...text}
      path="/parts"
      filter={{ visibility: 'all' }}
      placeholder="Search by name or number"
      value={chosen.data}
      error={chosen.isError}
      helperText={chosen.error?.message ?? helperText}
      detail={({ sku, brand, hidden }) => [sku, brand, hidden && 'hidden'].filter(Boolean).join(' · ')}
      unavailable={({ _id }) => _id === except}
      onPick={pick}
      onClear={() => onChange('')}
    />
  );
}
