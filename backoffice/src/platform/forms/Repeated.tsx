import AddIcon from '@mui/icons-material/Add';
import DeleteIcon from '@mui/icons-material/DeleteOutline';
import Button from '@mui/material/Button';
import IconButton from '@mui/material/IconButton';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactElement, ReactNode } from 'react';
import { useFieldArray } from 'react-hook-form';

interface Props {
  source: string;
  /** What one of them is called. */
  noun: string;
  max: number;
  blank: () => object;
  /** What having none means. */
  none: string;
  children: (source: string) => ReactNode;
}

/** A list of like groups of fields, to add to and remove from. */
export function Repeated({ source, noun, max, blank, none, children }: Props): ReactElement {
  const { fields, append, remove } = useFieldArray({ name: source });
  return (
    <>
      {fields.length === 0 && (
        <Typography variant="body2" sx={{ p: 2, borderRadius: 1, bgcolor: 'background.default' }}>
          {none}
        </Typography>
      )}
      {fields.map(({ id }, index) => (
        <Stack
          key={id}
          role="group"
          aria-label={`${noun} ${index + 1}`}
          direction="row"
          sx={{ gap: 1, alignItems: 'flex-start', pt: 2, borderTop: 1, borderColor: 'divider' }}
        >
          <Stack sx={{ flex: 1, minWidth: 0, gap: 2 }}>{children(`${source}.${index}`)}</Stack>
          <IconButton aria-label={`Remove ${noun} ${index + 1}`} onClick={() => remove(index)} sx={{ mt: 3 }}>
            <DeleteIcon />
          </IconButton>
        </Stack>
      ))}
      <Button
        variant="outlined"
        color="secondary"
        startIcon={<AddIcon />}
        disabled={fields.length >= max}
        onClick={() => append(blank())}
        sx={{ alignSelf: 'flex-start' }}
      >
        Add a {noun}
      </Button>
    </>
  );
}
