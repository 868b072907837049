import { type ReactElement, type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { Icon } from './Icon.tsx';

interface Props {
  title: string;
  onClose: () => void;
  children: ReactNode;
}

/** A modal that is open while it is rendered. Focus starts on `data-autofocus`, and returns to the opener. */
export function Dialog({ title, onClose, children }: Props): ReactElement {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={ref}
      aria-labelledby={titleId}
      // The close event comes a frame after Escape, late enough to swallow a quick reopening.
      onCancel={onClose}
      onClose={onClose}
      className="m-auto w-[34rem] max-w-[calc(100%-1.5rem)] rounded-lg border-t-4 border-racing bg-white p-5 text-ink shadow-2xl backdrop:bg-ink/70 sm:p-7"
    >
      <div className="mb-4 flex items-start justify-between gap-4">
        <h2 id={titleId} className="title line-clamp-3 text-2xl wrap-anywhere sm:text-3xl">
          {title}
        </h2>
        <button
          type="button"
          aria-label="Close"
          onClick={onClose}
          className="-m-1.5 grid size-11 shrink-0 place-items-center rounded hover:bg-paper"
        >
          <Icon name="close" className="size-6" />
        </button>
      </div>
      {children}
    </dialog>
  );
}
