import { loginAddress } from '@motorcycle-parts/shared/people/users/login-address';
import { fold } from '@motorcycle-parts/shared/platform/text/fold';
import type { NewList } from '@motorcycle-parts/shared/selling/saved-lists/saved-list-schemas';
import { type ReactElement, useState } from 'react';
import { useAccount } from '../../people/sessions/use-account.ts';
import { Button, buttonClass } from '../../platform/ui/Button.tsx';
import { ListDialog, NameField } from './ListDialog.tsx';
import { useSavedLists } from './use-saved-lists.ts';

interface Props {
  lines: NewList['lines'];
  /** How many other lines on the screen have no part to save. */
  leftOut: number;
}

type DialogProps = Props & { onSaved: (name: string) => void; onClose: () => void };

function SaveDialog({ lines, leftOut, onSaved, onClose }: DialogProps): ReactElement {
  const [name, setName] = useState('');
  const namesake = useSavedLists().data?.find((list) => fold(list.name) === fold(name.trim()));
  return (
    <ListDialog
      title="Save as a list"
      submit={namesake ? 'Replace list' : 'Save list'}
      write={{ method: namesake ? 'PUT' : 'POST', id: namesake?._id, body: { name, lines } }}
      onDone={() => onSaved(name)}
      onClose={onClose}
    >
      <p>
        You can order it again from the order pad, at that day's prices.
        {leftOut > 0 && ' Lines without a part or a quantity are left out.'}
      </p>
      <NameField name={name} onChange={setName} />
      <p role="status" className="text-sm font-semibold empty:sr-only">
        {namesake && 'You have a list of that name. These lines will take the place of its own.'}
      </p>
    </ListDialog>
  );
}

export function SaveListButton(props: Props): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const [saved, setSaved] = useState({ name: '', lines: '' });
  const lines = JSON.stringify(props.lines);
  if (!useAccount()) {
    return (
      <a href={loginAddress(location.pathname)} className={buttonClass({ look: 'quiet', small: true })}>
        Log in to save as a list
      </a>
    );
  }
  return (
    <>
      <Button look="quiet" small onClick={() => setOpen(true)}>
        Save as a list
      </Button>
      <p role="status" className="text-sm font-semibold text-success wrap-anywhere empty:sr-only">
        {saved.lines === lines && `Saved as ${saved.name}.`}
      </p>
      {isOpen && (
        <SaveDialog
          {...props}
          onClose={() => setOpen(false)}
          onSaved={(name) => {
            setSaved({ name, lines });
            setOpen(false);
          }}
        />
      )}
    </>
  );
}
