import { type MouseEvent, type ReactElement, type ReactNode, useState } from 'react';
import { Icon } from '../../platform/ui/Icon.tsx';
import { askAddress, type Subject } from './ask-address.ts';

/** A link to the page that has the form. Once its own script runs, it fetches the form and opens it in place. */
export function AskAbout(subject: Subject): ReactElement {
  const [dialog, setDialog] = useState<ReactNode>();
  const address = askAddress(subject);

  function open(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    import('./AskDialog.tsx').then(
      // The address names the bike that the page came with, and she may have chosen another since.
      ({ AskDialog }) => setDialog(<AskDialog {...subject} bike={null} onClose={() => setDialog(null)} />),
      () => location.assign(address),
    );
  }

  return (
    <div>
      <a
        href={address}
        rel="nofollow"
        onClick={open}
        className="link inline-flex min-h-11 items-center gap-2"
      >
        <Icon name="help-circle-outline" className="size-6" />
        Ask about this part
      </a>
      {dialog}
    </div>
  );
}
