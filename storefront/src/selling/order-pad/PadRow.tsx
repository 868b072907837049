import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { type ReactElement, type SyntheticEvent, useRef, useState } from 'react';
import { Button } from '../../platform/ui/Button.tsx';
import { CONTROL_CLASS } from '../../platform/ui/Field.tsx';
import { pick, replaceLines } from './draft.ts';
import { LineRow } from './LineRow.tsx';
import type { ReviewedLine } from './review.ts';

const focus = (input: HTMLInputElement | null): void => input?.focus();

/** A line of the pad. Every correction rewrites her text, so that the two never differ. */
export function PadRow({ line, onRemove }: { line: ReviewedLine; onRemove: () => void }): ReactElement {
  const opener = useRef<HTMLButtonElement>(null);
  const [typed, setTyped] = useState<string>();
  const { text, number, part } = line;
  const plain = text.includes('\t') ? `${number} x${line.quantity ?? ''}` : text;

  function close(): void {
    setTyped(undefined);
    opener.current?.focus();
  }

  function remove(): void {
    setTyped(undefined);
    onRemove();
  }

  function setQuantity(quantity: number): void {
    const next = `${number} x${quantity}`;
    replaceLines([line], next);
    if (part) pick(next, { part, quantity });
    close();
  }

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    if (typed !== plain) replaceLines([line], typed?.trim());
    close();
  }

  return (
    <LineRow line={line} onPick={(choice) => pick(text, choice)} onQuantity={setQuantity}>
      <p className="col-span-full -mt-1.5 flex items-center gap-3 text-sm text-steel-700">
        {part && <span className="truncate font-mono">{text}</span>}
        <button
          ref={opener}
          type="button"
          aria-label={`Edit ${text}`}
          aria-expanded={typed !== undefined}
          onClick={() => setTyped(typed === undefined ? plain : undefined)}
          className="quiet-link min-h-8 shrink-0"
        >
          Edit
        </button>
      </p>
      {typed !== undefined && (
        <form onSubmit={submit} className="col-span-full flex flex-wrap gap-2">
          <input
            ref={focus}
            aria-label="Number and quantity"
            className={`${CONTROL_CLASS} grow basis-56 font-mono`}
            required
            maxLength={LIMITS.search}
            autoCapitalize="none"
            spellCheck={false}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
            onKeyDown={({ key }) => key === 'Escape' && close()}
          />
          <Button type="submit" look="outline">
            Change
          </Button>
          <Button look="quiet" onClick={remove}>
            Remove
          </Button>
        </form>
      )}
    </LineRow>
  );
}
