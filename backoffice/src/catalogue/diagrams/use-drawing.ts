import { useCallback, useEffect, useMemo, useRef, useState } from 'react';
import { useController, useFormContext } from 'react-hook-form';
import type { Drawing } from './drawing.ts';

const MOST_STEPS = 200;

/** Changes in a row that share a `run`, such as the nudges of one spot, are undone together. */
export type Change = (change: (drawing: Drawing) => Drawing, run?: string) => void;

type Progress = Omit<Drawing, 'items'>;

interface Step {
  text: string;
  progress: Progress;
  run?: string;
}

/** Text fields and dialogs keep their own undo. */
function isUndo(event: KeyboardEvent): boolean {
  const isKey = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key.toLowerCase() === 'z';
  return (
    isKey &&
    !(event.target as Element).closest('input[type=text], input[type=search], textarea, [role=dialog]')
  );
}

/** The form's `items`, which are JSON, with the means to change them and to undo that. */
export function useDrawing(): { drawing: Drawing; change: Change; undo?: () => void; problem?: string } {
  const { getValues } = useFormContext();
  const { field, fieldState } = useController({ name: 'items' });
  const { onChange } = field;
  const [progress, setProgress] = useState<Progress>({ skipped: [] });
  // `change` reads these and not the state, so that it stays the same and a click does not render every row.
  const latest = useRef(progress);
  const steps = useRef<Step[]>([]);

  const show = useCallback(
    (step: Step) => {
      latest.current = step.progress;
      setProgress(step.progress);
      onChange(step.text);
    },
    [onChange],
  );

  const change: Change = useCallback(
    (changed, run) => {
      const before = { text: getValues('items') as string, progress: latest.current, run };
      const { items, ...next } = changed({ ...before.progress, items: JSON.parse(before.text) });
      const text = JSON.stringify(items);
      const isStep = text !== before.text || next.skipped.length > before.progress.skipped.length;
      if (isStep && !(run && run === steps.current.at(-1)?.run))
        steps.current = [...steps.current.slice(-MOST_STEPS), before];
      show({ text, progress: next });
    },
    [getValues, show],
  );

  const undo = useCallback(() => {
    const step = steps.current.pop();
    if (step) show(step);
  }, [show]);

  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (!isUndo(event)) return;
      event.preventDefault();
      undo();
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [undo]);

  const drawing = useMemo(
    (): Drawing => ({ ...progress, items: JSON.parse(field.value) }),
    [progress, field.value],
  );
  return {
    drawing,
    change,
    undo: steps.current.length > 0 ? undo : undefined,
    problem: fieldState.error?.message,
  };
}
