import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import type { ReactElement, ReactNode, SyntheticEvent } from 'react';
import { Button } from '../../platform/ui/Button.tsx';
import { Dialog } from '../../platform/ui/Dialog.tsx';
import { ErrorText, Field } from '../../platform/ui/Field.tsx';
import { type ListWrite, useListWrite } from './use-saved-lists.ts';

interface Props {
  title: string;
  submit: string;
  write: ListWrite;
  onDone: () => void;
  onClose: () => void;
  children: ReactNode;
}

/** Asks before one write to her lists. */
export function ListDialog({ title, submit, write, onDone, onClose, children }: Props): ReactElement {
  const { mutate, error, isPending } = useListWrite(onDone);

  function send(event: SyntheticEvent): void {
    event.preventDefault();
    if (!isPending) mutate(write);
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <form onSubmit={send} className="grid gap-4">
        {children}
        <ErrorText>{error?.message}</ErrorText>
        <Button type="submit" loading={isPending}>
          {submit}
        </Button>
      </form>
    </Dialog>
  );
}

interface NameProps {
  name: string;
  onChange: (name: string) => void;
}

export function NameField({ name, onChange }: NameProps): ReactElement {
  return (
    <Field
      data-autofocus
      label="Name of the list"
      required
      autoComplete="off"
      maxLength={LIMITS.name}
      value={name}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
