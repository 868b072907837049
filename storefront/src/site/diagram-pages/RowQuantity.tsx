import { type ReactElement, useState } from 'react';

const FIELD = 'w-full min-w-0 cursor-text rounded border border-steel-500 bg-white text-center font-semibold';

interface Props {
  /** The part's. */
  name: string;
  typed: string;
  onType: (typed: string) => void;
  onEnter: () => void;
}

/**
 * How many of a row's part to add. It is a button until it is used, because Chrome's autofill examines every field as
 * a page loads, and 150 of them hold up a phone.
 */
export function RowQuantity({ name, typed, onType, onEnter }: Props): ReactElement {
  const [isField, setField] = useState(false);

  if (!isField) {
    return (
      <button
        type="button"
        aria-label={`Quantity of ${name}: ${typed}`}
        onClick={() => setField(true)}
        onFocus={({ target }) => setField(target.matches(':focus-visible'))}
        className={FIELD}
      >
        {typed}
      </button>
    );
  }
  return (
    <input
      // biome-ignore lint/a11y/noAutofocus: it takes the place of the button that had the focus
      autoFocus
      inputMode="numeric"
      aria-label={`Quantity of ${name}`}
      value={typed}
      onFocus={({ target }) => target.select()}
      onChange={({ target }) => /^\d*$/.test(target.value) && onType(target.value)}
      onKeyDown={({ key }) => key === 'Enter' && onEnter()}
      className={FIELD}
    />
  );
}
