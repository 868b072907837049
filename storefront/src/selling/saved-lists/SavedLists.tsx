import { counted, formatDate } from '@motorcycle-parts/shared/platform/locale/locale';
import type { SavedList } from '@motorcycle-parts/shared/selling/saved-lists/saved-list-schemas';
import { type ReactElement, type ReactNode, useId, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { Button } from '../../platform/ui/Button.tsx';
import { Failed } from '../../platform/ui/States.tsx';
import { ListDialog, NameField } from './ListDialog.tsx';
import { useSavedLists } from './use-saved-lists.ts';

interface RowProps {
  list: SavedList;
  onOpen: () => void;
  onDeleted: () => void;
}

function ListRow({ list: { _id: id, name, count, savedAt }, onOpen, onDeleted }: RowProps): ReactElement {
  const nameId = useId();
  const [asking, setAsking] = useState<'rename' | 'delete'>();
  const [newName, setNewName] = useState(name);
  const close = (): void => setAsking(undefined);

  return (
    <li className="flex items-center justify-between gap-3 py-3">
      <div className="min-w-0">
        <h3 id={nameId} className="font-semibold wrap-anywhere">
          {name}
        </h3>
        <p className="flex flex-wrap items-center gap-x-3 text-sm text-steel-700">
          {counted(count, 'line')} · {formatDate(savedAt)}
          <button
            type="button"
            aria-describedby={nameId}
            className="quiet-link min-h-8"
            onClick={() => setAsking('rename')}
          >
            Rename
          </button>
          <button
            type="button"
            aria-describedby={nameId}
            className="quiet-link min-h-8"
            onClick={() => setAsking('delete')}
          >
            Delete
          </button>
        </p>
      </div>
      <Button look="outline" small aria-describedby={nameId} onClick={onOpen}>
        Order
      </Button>
      {asking === 'rename' && (
        <ListDialog
          title="Rename the list"
          submit="Rename"
          write={{ method: 'PUT', id, body: { name: newName } }}
          onDone={close}
          onClose={close}
        >
          <NameField name={newName} onChange={setNewName} />
        </ListDialog>
      )}
      {asking === 'delete' && (
        <ListDialog
          title={`Delete ${name}?`}
          submit="Delete list"
          write={{ method: 'DELETE', id }}
          onDone={() => {
            // Nothing outside a dialog can take the focus until it has closed.
            flushSync(close);
            onDeleted();
          }}
          onClose={close}
        >
          <p>It cannot be brought back.</p>
        </ListDialog>
      )}
    </li>
  );
}

/** It stays out of sight until she has had a list. */
export function SavedLists({ onOpen }: { onOpen: (list: SavedList) => void }): ReactNode {
  const title = useRef<HTMLHeadingElement>(null);
  const [hasDeleted, setDeleted] = useState(false);
  const { data: lists = [], error, refetch } = useSavedLists();
  if (error) return <Failed title="Your lists could not be loaded" error={error} retry={refetch} />;
  if (lists.length === 0 && !hasDeleted) return null;

  function afterDeleting(): void {
    setDeleted(true);
    title.current?.focus();
  }

  return (
    <section aria-label="Saved lists">
      <h2 ref={title} tabIndex={-1} className="title text-2xl">
        Saved lists
      </h2>
      {lists.length === 0 && <p className="mt-2 text-steel-700">You have none left.</p>}
      <ul className="divide-y divide-steel-100">
        {lists
          .toSorted((one, other) => one.name.localeCompare(other.name, undefined, { numeric: true }))
          .map((list) => (
            <ListRow key={list._id} list={list} onOpen={() => onOpen(list)} onDeleted={afterDeleting} />
          ))}
      </ul>
    </section>
  );
}
