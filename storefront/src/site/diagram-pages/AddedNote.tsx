import type { ReactElement } from 'react';
import { buttonClass } from '../../platform/ui/Button.tsx';
import { Icon } from '../../platform/ui/Icon.tsx';

export interface Added {
  name: string;
  message: string;
}

/** Says what the last "Add" did, and leads on to the basket. It stays until it is closed, so nobody has to hurry. */
export function AddedNote({
  added,
  onClose,
}: {
  added: Added | undefined;
  onClose: () => void;
}): ReactElement {
  return (
    <div
      className={
        added
          ? 'fixed inset-x-2 bottom-2 z-20 mx-auto flex max-w-xl items-center gap-1 rounded-lg bg-ink py-2 pr-1 pl-4 text-white shadow-xl print:hidden'
          : undefined
      }
    >
      <p role="status" className="min-w-0 grow text-sm leading-tight">
        {added && (
          <>
            <span className="block truncate font-semibold">{added.name}</span> {added.message}
          </>
        )}
      </p>
      {added && (
        <>
          <a href="/basket" className={buttonClass({ look: 'racing', small: true })}>
            Go to basket
          </a>
          <button
            type="button"
            aria-label="Close"
            onClick={onClose}
            className="grid size-10 shrink-0 place-items-center"
          >
            <Icon name="close" />
          </button>
        </>
      )}
    </div>
  );
}
