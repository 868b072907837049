import type { DiagramItem } from '@motorcycle-parts/shared/catalogue/diagrams/diagram-schemas';
import { Box, Card, Stack } from '@mui/material';
import { type ReactElement, useCallback, useRef } from 'react';
import { TextInput } from 'react-admin';
import { useController } from 'react-hook-form';
import { Section } from '../../platform/layout/Section.tsx';
import { BikesInput } from '../fitment/BikesInput.tsx';
import { PictureDrop } from '../images/PictureDrop.tsx';
import { HiddenInput } from '../parts/HiddenInput.tsx';
import { CopyFitmentDialog } from '../parts/PartInput.tsx';
import { ListSection } from './ListSection.tsx';
import { Placing } from './Placing.tsx';
import type { Size } from './Stage.tsx';
import { useDrawing } from './use-drawing.ts';

interface Props {
  saved: DiagramItem[];
  onMeasured: (size: Size) => void;
}

const columns = (lg: string): object => ({
  display: 'grid',
  gap: 2,
  gridTemplateColumns: { xs: '100%', lg },
});

function PictureAndList({ saved, onMeasured }: Props): ReactElement {
  const { drawing, change, undo, problem } = useDrawing();
  const { field, fieldState } = useController({ name: 'image' });
  const placer = useRef<HTMLButtonElement>(null);
  const toPicture = useCallback(() => {
    placer.current?.closest('section')?.scrollIntoView();
    placer.current?.focus({ preventScroll: true });
  }, []);

  return (
    <Box sx={{ ...columns('minmax(0, 1fr) 360px'), alignItems: 'start' }}>
      {/* The margin undoes most of the room that the page keeps for bars at its top. */}
      <Card
        component="section"
        aria-label="Picture and spots"
        sx={{ p: { xs: 1.5, sm: 2 }, scrollMarginTop: -104 }}
      >
        <Stack sx={{ gap: 1 }}>
          {field.value && <Placing image={field.value} {...{ drawing, change, undo, placer, onMeasured }} />}
          <PictureDrop
            ref={field.ref}
            problem={fieldState.error?.message}
            onUploaded={field.onChange}
            {...(field.value && { compact: true, picture: false, hint: '', label: 'Replace the picture' })}
          />
        </Stack>
      </Card>
      <ListSection {...{ drawing, change, saved, problem, toPicture }} />
    </Box>
  );
}

export function DiagramInputs(props: Props): ReactElement {
  return (
    <Stack sx={{ gap: 2 }}>
      <Box sx={columns('1fr 1fr')}>
        <Section title="Details">
          <TextInput source="name" label="Name" placeholder="Such as Clutch" autoComplete="off" />
          <TextInput multiline source="note" label="Note for riders (optional)" />
          <HiddenInput />
        </Section>
        <Section title="Bikes" hint="It shows on the page of each of these bikes.">
          <BikesInput copyDialog={(add) => <CopyFitmentDialog add={add} />} />
        </Section>
      </Box>
      <PictureAndList {...props} />
    </Stack>
  );
}
