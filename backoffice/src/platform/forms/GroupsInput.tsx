import AddIcon from '@mui/icons-material/Add';
import DeleteIcon from '@mui/icons-material/DeleteOutline';
import { Button, IconButton, Stack } from '@mui/material';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import {
  ArrayInput,
  SimpleFormIterator,
  useSimpleFormIterator,
  useSimpleFormIteratorItem,
} from 'react-admin';
import { useWatch } from 'react-hook-form';
import { Panel } from '../layout/Section.tsx';
import { MoveButtons } from './MoveButtons.tsx';

interface Props {
  source: string;
  /** What one of them is called. */
  noun: string;
  max: number;
  blank: () => object;
  /** What having none means. */
  none: string;
  /** Whether their order matters, so that they can be moved. */
  ordered?: boolean;
  validate?: ComponentProps<typeof ArrayInput>['validate'];
  children: ReactNode;
}

function AddGroup({ noun, max, blank }: Pick<Props, 'noun' | 'max' | 'blank'>): ReactElement {
  const { add, total } = useSimpleFormIterator();
  return (
    <Button startIcon={<AddIcon />} disabled={total >= max} onClick={() => add(blank())}>
      Add a {noun}
    </Button>
  );
}

type GroupProps = { name: (place: number) => string; ordered?: boolean; children: ReactNode };

/** One item of an ArrayInput, named for screen readers, with the button that removes it. */
export function Group({ name, ordered, children }: GroupProps): ReactElement {
  const { index, total, remove, reOrder } = useSimpleFormIteratorItem();
  return (
    <Stack
      role="group"
      aria-label={name(index + 1)}
      direction="row"
      sx={{ gap: 1, alignItems: 'flex-start' }}
    >
      <Stack sx={{ flex: 1, minWidth: 0, gap: 2 }}>{children}</Stack>
      <Stack sx={{ alignItems: 'center', mt: ordered ? 0 : 3, mr: -1.5 }}>
        {ordered && <MoveButtons name={name(index + 1)} index={index} total={total} onMove={reOrder} />}
        <IconButton
          size={ordered ? 'small' : 'medium'}
          aria-label={`Remove ${name(index + 1)}`}
          onClick={() => remove()}
        >
          <DeleteIcon fontSize={ordered ? 'small' : 'medium'} />
        </IconButton>
      </Stack>
    </Stack>
  );
}

/** A list of like groups of inputs, to add to and remove from. */
export function GroupsInput({ source, none, ordered, validate, children, ...adding }: Props): ReactElement {
  const isEmpty = useWatch({ name: source }).length === 0;
  return (
    <>
      {isEmpty && <Panel>{none}</Panel>}
      <ArrayInput source={source} validate={validate}>
        <SimpleFormIterator addButton={<AddGroup {...adding} />}>
          <Group name={(place) => `${adding.noun} ${place}`} ordered={ordered}>
            {children}
          </Group>
        </SimpleFormIterator>
      </ArrayInput>
    </>
  );
}
