import { Stack, Typography } from '@mui/material';
import { type ReactElement, type ReactNode, useState } from 'react';
import { get, useFormState, useWatch } from 'react-hook-form';

interface Props {
  title: string;
  /** The sources of the inputs inside. */
  names: string[];
  /** Whether it starts open even so. */
  isWanted?: boolean;
  children: ReactNode;
}

/** Inputs that many parts do without. They are folded away unless one of them is filled in, or wrong. */
export function Folded({ title, names, isWanted = false, children }: Props): ReactElement {
  const isFilledIn = useWatch({ name: names }).some(Boolean);
  const [isOpen, setOpen] = useState(isFilledIn || isWanted);
  const { errors } = useFormState({ name: names });
  return (
    <details
      open={isOpen || names.some((name) => get(errors, name))}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <Typography
        component="summary"
        variant="button"
        color="primary"
        sx={{ cursor: 'pointer', width: 'fit-content' }}
      >
        {title}
      </Typography>
      <Stack sx={{ mt: 2, gap: 2, '& > .MuiButton-root': { alignSelf: 'flex-start' } }}>
        {/* Inputs that hold something stay in the form while they are folded away, so that they are checked. */}
        {(isOpen || isFilledIn) && children}
      </Stack>
    </details>
  );
}
