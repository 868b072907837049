import { type ReactNode, type Ref, useEffect, useImperativeHandle, useRef } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { clashesOf } from './merge-edits.ts';
import type { PartValues } from './part-values.ts';

/** Throws if saving these fields would overwrite what someone else has stored. The next try then goes through. */
export type Guard = (names: (keyof PartValues)[], stored: PartValues) => void;

/**
 * Stands in the part's form, and remembers what each field held when the admin began to change it. The record
 * cannot tell, since it is refreshed while she types.
 */
export function EditGuard({ stored, ref }: { stored: PartValues; ref: Ref<Guard> }): ReactNode {
  const { getValues, setValue } = useFormContext<PartValues>();
  const shown = useWatch<PartValues>();
  const seen = useRef(stored);

  useEffect(() => {
    const untouched = Object.entries(stored).filter(
      ([name, value]) => shown[name as keyof PartValues] === value,
    );
    seen.current = { ...seen.current, ...Object.fromEntries(untouched) };
  }, [shown, stored]);

  useImperativeHandle(
    ref,
    (): Guard => (names, latest) => {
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
    },
  );

  return null;
}
