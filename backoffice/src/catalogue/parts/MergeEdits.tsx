import type { PartDetail } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { ApiError } from '@motorcycle-parts/shared/platform/api/client';
import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import {
  type UpdateParams,
  type UpdateResult,
  useEditContext,
  useEvent,
  useRegisterMutationMiddleware,
} from 'react-admin';
import { useFormContext, useWatch } from 'react-hook-form';
import { changedFields, type Row } from '../../platform/api/data-provider.ts';
import { clashesOf, isSame } from './merge-edits.ts';
import { type PartValues, toValues } from './part-values.ts';

type Update = (resource: string, params: UpdateParams) => Promise<UpdateResult>;

/**
 * Stands in the part's form and keeps a save from overwriting what someone else has stored. It remembers what each
 * field held when the user began to change it. The record cannot tell, since it is refreshed while she types.
 */
export function MergeEdits({ part }: { part: PartDetail }): ReactNode {
  const { getValues, setValue } = useFormContext<PartValues>();
  const { refetch } = useEditContext<Row<PartDetail>>();
  const shown = useWatch<PartValues>();
  const stored = useMemo(() => toValues(part), [part]);
  const seen = useRef(stored);

  useEffect(() => {
    const untouched = Object.entries(stored).filter(([name, value]) =>
      isSame(shown[name as keyof PartValues], value),
    );
    seen.current = { ...seen.current, ...Object.fromEntries(untouched) };
  }, [shown, stored]);

  /** Puts both people's changes into the form, and throws. The next try then goes through. */
  function refuseClashes(changes: object, latest: PartValues): void {
    const names = Object.keys(changes) as (keyof PartValues)[];
    const clashes = clashesOf(names, { seen: seen.current, typed: getValues(), stored: latest });
    if (clashes.length === 0) return;
    for (const { name, value } of clashes) {
      setValue(name, value, { shouldDirty: true });
      seen.current = { ...seen.current, [name]: latest[name] };
    }
    const news = clashes.map((clash) => clash.news).join(' ');
    throw new Error(
      `Not saved yet: someone else has changed this part too. ${news} Check it, then save again.`,
    );
  }

  const update = useEvent(async (resource: string, params: UpdateParams, next: Update) => {
    const changes = changedFields(params.data, part);
    if (Object.keys(changes).length === 0) return next(resource, params);
    const saveOver = async (latest: PartDetail): Promise<UpdateResult> => {
      refuseClashes(changes, toValues(latest));
      return next(resource, { ...params, data: { ...changes, ifVersion: latest.version } });
    };
    // Someone else's change to other fields is no reason to stop her.
    return saveOver(part).catch(async (error: unknown) => {
      if (!(error instanceof ApiError && error.code === 'part_changed')) throw error;
      return saveOver((await refetch({ throwOnError: true })).data ?? part);
    });
  });
  useRegisterMutationMiddleware<Update>(update);

  return null;
}
