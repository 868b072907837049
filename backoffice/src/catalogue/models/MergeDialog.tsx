import { describeBike, type ModelName } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import { type MergeEffect, modelNameSchema } from '@motorcycle-parts/shared/catalogue/models/model-schemas';
import { counted } from '@motorcycle-parts/shared/platform/locale/locale';
import { Alert, Stack, Typography } from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { useDataProvider } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { Detail } from '../../platform/display/Text.tsx';
import { FormDialog } from '../../platform/forms/FormDialog.tsx';
import { BikeNameInput } from '../fitment/FitmentDialog.tsx';

const LIST = new Intl.ListFormat('en-GB');

function touched({ parts, diagrams, kits, garages }: MergeEffect): string {
  const counts = Object.entries({ part: parts, diagram: diagrams, kit: kits, garage: garages });
  return LIST.format(counts.filter(([, count]) => count > 0).map(([noun, count]) => counted(count, noun)));
}

function Effect({ from }: { from: ModelName }): ReactNode {
  const provider = useDataProvider();
  const into = modelNameSchema.safeParse(useWatch()).data;
  const { data, error, isPlaceholderData } = useQuery({
    queryKey: ['merge preview', from, into],
    queryFn: async (): Promise<MergeEffect> =>
      (await provider.create('models/merges/preview', { data: { from, into } })).data,
    enabled: Boolean(into),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  if (!into) return null;
  if (error) return <Alert severity="error">{error.message}</Alert>;
  if (!data) return <Typography>Counting…</Typography>;
  const name = <strong>{describeBike(data.into)}</strong>;
  if (data.kind === 'none') return <Typography>It is already shown as {name}.</Typography>;
  const what = touched(data) || 'Nothing';
  return (
    <Stack role="status" sx={{ gap: 1.5, opacity: isPlaceholderData ? 0.5 : 1 }}>
      {data.kind === 'merge' ? (
        <Typography>
          {what} will move to {name}. The two become one model.
        </Typography>
      ) : (
        <Typography>
          This renames it. {what} will show {name}.
        </Typography>
      )}
      {data.kind === 'merge' && data.undated > 0 && (
        <Alert severity="warning">
          {counted(data.undated, 'part')} with no years will fit every {data.into.model}. If this spelling
          stands for one generation, give {data.undated === 1 ? 'that part its' : 'those parts their'} years
          first.
        </Alert>
      )}
      <Detail>
        Links, searches and imports with the old spelling keep working, and orders stay as they are. You can
        undo it under Models.
      </Detail>
    </Stack>
  );
}

/** `into` is a suggestion to start from. */
export function MergeDialog({
  from: { make, model },
  into,
}: {
  from: ModelName;
  into: ModelName | null;
}): ReactElement {
  const provider = useDataProvider();
  const from = { make, model };
  return (
    <FormDialog
      wide
      title={`Merge or rename ${describeBike(from)}`}
      submit="Save"
      schema={modelNameSchema}
      names={{ make: 'Make', model: 'Model' }}
      values={into ?? { make, model: '' }}
      save={(name) => provider.create('models/merges', { data: { from, into: name } })}
      done="Model saved"
    >
      <Stack sx={{ gap: 2, minHeight: 320 }}>
        <Typography>Choose the model that this is another spelling of, or type a new name.</Typography>
        <BikeNameInput source="make" rows={[]} autoFocus={false} />
        <BikeNameInput source="model" rows={[]} autoFocus={!into} />
        <Effect from={from} />
      </Stack>
    </FormDialog>
  );
}
