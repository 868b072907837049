import type { SavedList } from '@motorcycle-parts/shared/selling/saved-lists/saved-list-schemas';
import { type KeyboardEvent, type ReactElement, useEffect, useRef, useState } from 'react';
import { buttonClass } from '../../platform/ui/Button.tsx';
import { useBasket } from '../basket/use-basket.ts';
import { SavedLists } from '../saved-lists/SavedLists.tsx';
import { describeLines } from './AddBar.tsx';
import { ListReview } from './ListReview.tsx';
import { PadInput } from './PadInput.tsx';
import { PadLines } from './PadLines.tsx';
import { usePad } from './use-pad.ts';

/** Each new `done` takes the focus, which also reads it out. */
function Done({ done }: { done: { message: string } }): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  const hasBasket = useBasket().length > 0;
  useEffect(() => {
    if (done.message) box.current?.focus();
  }, [done]);
  return (
    <div ref={box} tabIndex={-1} className="flex flex-wrap items-center justify-between gap-3 callout">
      <p className="grow basis-56 font-semibold wrap-anywhere">{done.message}</p>
      {hasBasket && (
        <a href="/basket" className={buttonClass({ small: true })}>
          Go to basket
        </a>
      )}
    </div>
  );
}

export function OrderPad(): ReactElement {
  const [done, setDone] = useState<{ message: string }>();
  const [opened, setOpened] = useState<SavedList>();
  const tell = (message: string): void => setDone({ message });
  const pad = usePad(tell);

  function addOnShortcut(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
    // In a dialog or a correction, the keys belong to that form.
    if ((event.target as Element).closest('dialog, form')) return;
    event.preventDefault();
    pad.addAll();
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: It only listens for a shortcut, which has a button too.
    <div
      onKeyDown={addOnShortcut}
      className="grid grid-cols-1 items-start gap-8 lg:grid-cols-[24rem_minmax(0,1fr)] lg:grid-rows-[auto_1fr] lg:gap-x-12"
    >
      <PadInput text={pad.text} />
      <section aria-label="Parts found" className="grid grid-cols-1 gap-4 lg:row-span-2">
        {done && <Done done={done} />}
        <PadLines pad={pad} onDone={tell} />
        <p role="status" className="sr-only">
          {pad.lines.length > 0 && describeLines(pad.lines)}
        </p>
      </section>
      <SavedLists onOpen={setOpened} />
      {opened && (
        <ListReview
          list={opened}
          onClose={() => setOpened(undefined)}
          onAdded={(message) => {
            setOpened(undefined);
            tell(message);
          }}
        />
      )}
    </div>
  );
}
