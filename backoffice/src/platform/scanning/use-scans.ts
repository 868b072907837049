import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { type RefObject, useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';

export interface ScanOutcome {
  ok: boolean;
  text: string;
}

export type ScanStep = () => ScanOutcome | Promise<ScanOutcome>;

export interface Scans {
  field: RefObject<HTMLInputElement | null>;
  outcome: ScanOutcome | undefined;
  /** Does a step at once, and shows what came of it. An error is shown as a refusal. */
  show(step: ScanStep): Promise<ScanOutcome>;
  /** Does the work after all that was queued before it. */
  inTurn(work: () => unknown): void;
  forget(): void;
}

/** Whoever scans looks at the goods, and would miss a refusal that is only written. */
function buzz(): void {
  const audio = new AudioContext();
  const tone = new OscillatorNode(audio, { type: 'square', frequency: 180 });
  tone.connect(new GainNode(audio, { gain: 0.15 })).connect(audio.destination);
  tone.onended = () => audio.close();
  tone.start();
  tone.stop(audio.currentTime + 0.3);
}

function startsScanElsewhere(event: globalThis.KeyboardEvent): boolean {
  const isCharacter = /^\S$/.test(event.key) && !event.ctrlKey && !event.metaKey;
  const takesText =
    'input:not([type=checkbox], [type=radio]), textarea, [role=combobox], [role=listbox], [role=menu]';
  return isCharacter && !(event.target as Element).closest(takesText);
}

/** What every field for a scanner needs. What is typed outside any field comes to it too. */
export function useScans(): Scans {
  const field = useRef<HTMLInputElement>(null);
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const [outcome, setOutcome] = useState<ScanOutcome>();

  useEffect(() => {
    const takeFocus = (event: globalThis.KeyboardEvent): void => {
      if (startsScanElsewhere(event) && !field.current?.closest('[aria-hidden=true]')) field.current?.focus();
    };
    document.addEventListener('keydown', takeFocus);
    return () => document.removeEventListener('keydown', takeFocus);
  }, []);

  return {
    field,
    outcome,
    async show(step) {
      const result = await Promise.resolve()
        .then(step)
        .catch((error: Error) => ({ ok: false, text: error.message }));
      flushSync(() => setOutcome(result));
      if (!result.ok) buzz();
      return result;
    },
    inTurn(work) {
      queue.current = queue.current.then(work, work);
    },
    forget: () => setOutcome(undefined),
  };
}

/** For the `input` element of such a field. */
export const SCAN_ATTRIBUTES = {
  maxLength: LIMITS.search,
  autoComplete: 'off',
  autoCapitalize: 'off',
  spellCheck: false,
  enterKeyHint: 'enter',
} as const;
