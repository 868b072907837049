import Button, { type ButtonProps } from '@mui/material/Button';
import { type ReactElement, useState } from 'react';
import { ConfirmDialog, type Question } from './ConfirmDialog.tsx';
import { type Action, useAction } from './use-action.tsx';

type Props = Action & ButtonProps & { confirm?: Question };

export function ActionButton({ run, done, next, confirm, ...button }: Props): ReactElement {
  const [asking, setAsking] = useState(false);
  const { mutate, isPending } = useAction({ run, done, next });
  const start = (): void => mutate(undefined, { onSettled: () => setAsking(false) });

  return (
    <>
      <Button
        variant="outlined"
        color="secondary"
        loading={isPending && !confirm}
        onClick={confirm ? () => setAsking(true) : start}
        {...button}
      />
      {confirm && asking && (
        <ConfirmDialog {...confirm} busy={isPending} onYes={start} onNo={() => setAsking(false)} />
      )}
    </>
  );
}
