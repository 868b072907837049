import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { apiPage } from '@motorcycle-parts/shared/platform/api/client';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { type Control, useController } from 'react-hook-form';
import { PartPicture } from '../../catalogue/images/PartPicture.tsx';
import { getQueryClient } from '../../platform/api/query-client.ts';
import { Button } from '../../platform/ui/Button.tsx';
import { Field } from '../../platform/ui/Field.tsx';
import type { ReviewedPart } from './use-reviewed-part.ts';

const MATCHES = 5;
const UNCHOSEN = 'Choose a part from the list, or empty this field to review the shop.';
const AWAITED = 'The part has not loaded yet. Try again in a moment.';

export interface ReviewValues {
  /** What is typed in the search for a part. Choosing one empties it. */
  partName: string;
  rating: string;
  comment: string;
}

function hintFor(matches: Part[] | undefined, lost: boolean): string {
  if (matches?.length) return 'Choose one of these.';
  if (matches) return 'No parts match.';
  if (lost) return 'That part could not be found. Choose another, or review the shop.';
  return 'Leave it empty to review the shop.';
}

function Named({ part }: { part: Part }): ReactElement {
  return (
    <>
      <PartPicture img={part.img} sizes="56px" className="w-14 shrink-0" />
      <span className="line-clamp-3 grow font-semibold wrap-anywhere">{part.name}</span>
    </>
  );
}

export function PartField({
  control,
  part,
  lost,
  awaited,
  setPart,
}: ReviewedPart & { control: Control<ReviewValues> }): ReactElement {
  // A part that is typed but not chosen, or not loaded yet, would silently turn this into a review of the shop.
  const validate = (text: string): true | string => (text.trim() && !part ? UNCHOSEN : !awaited || AWAITED);
  const { field, fieldState } = useController({ control, name: 'partName', rules: { validate } });
  // Choosing or removing a part replaces the focused control, so after the first use the new control takes the focus.
  const [used, setUsed] = useState(false);
  const q = field.value.trim();
  const { data, error } = useQuery(
    {
      queryKey: ['parts', 'matches', q],
      queryFn: ({ signal }) =>
        apiPage<Part>('/parts', { range: [0, MATCHES - 1], filter: { q } }, { signal }),
      enabled: q !== '',
      placeholderData: keepPreviousData,
    },
    getQueryClient(),
  );
  const matches = q ? data?.items : undefined;

  function change(next: Part | null): void {
    field.onChange('');
    setUsed(true);
    setPart(next);
  }

  if (part) {
    return (
      <fieldset className="min-w-0">
        <legend className="mb-1.5 text-sm font-semibold">Part</legend>
        <div className="flex items-center gap-3 rounded border border-steel-100 p-2">
          <Named part={part} />
          <Button look="quiet" small autoFocus={used} onClick={() => change(null)}>
            Change
          </Button>
        </div>
      </fieldset>
    );
  }
  return (
    <div>
      <Field
        label="Part (optional)"
        type="search"
        autoComplete="off"
        autoFocus={used}
        maxLength={LIMITS.search}
        placeholder="Search by name or number"
        hint={fieldState.error && matches?.length ? undefined : hintFor(matches, lost)}
        error={fieldState.error?.message ?? error?.message}
        {...field}
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      <ul
        aria-label="Matching parts"
        aria-live="polite"
        className="divide-y divide-steel-100 overflow-hidden rounded border-steel-300 not-empty:mt-2 not-empty:border"
      >
        {matches?.map((match) => (
          <li key={match._id}>
            <button
              type="button"
              onClick={() => change(match)}
              className="flex w-full items-center gap-3 p-2 text-left -outline-offset-2 hover:bg-paper"
            >
              <Named part={match} />
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
