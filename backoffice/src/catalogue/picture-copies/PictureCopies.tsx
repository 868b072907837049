import type { CopyProgress } from '@motorcycle-parts/shared/catalogue/picture-copies/copy-schemas';
import { counted } from '@motorcycle-parts/shared/platform/locale/locale';
import { Button, Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import type { ShopResource } from '../../people/roles/resource.tsx';
import { ActionButton } from '../../platform/actions/ActionButton.tsx';
import { Section, Wrap } from '../../platform/layout/Section.tsx';
import { OutOfDate, Pending, Progress } from '../../platform/layout/States.tsx';
import { useOnly } from '../../platform/records/use-only.ts';
import { CopyFailures } from './CopyFailures.tsx';

const POLL_MILLISECONDS = 2000;

function timeLeft(seconds: number): string {
  const minutes = Math.round(seconds / 60);
  if (minutes < 1) return 'less than a minute left';
  return `about ${minutes < 100 ? counted(minutes, 'minute') : counted(Math.round(minutes / 60), 'hour')} left`;
}

function Running({ done, waiting, secondsLeft }: CopyProgress): ReactElement {
  return (
    <Section
      title="Copying pictures"
      hint="You can leave this page: the shop goes on, also after a restart. Keep your old shop open until it is done."
    >
      <Progress label="Copying" share={done / (done + waiting)} />
      <Wrap sx={{ justifyContent: 'space-between' }}>
        <Typography>
          {counted(done, 'picture')} done, {counted(waiting, 'picture')} to go
          {secondsLeft !== null && `: ${timeLeft(secondsLeft)}`}
        </Typography>
        {waiting > 0 && <ActionButton label="Stop copying" remove="picture-copies" done="Copying stopped" />}
      </Wrap>
    </Section>
  );
}

function Idle({ elsewhere, failed, copied }: CopyProgress): ReactElement {
  const soFar = copied > 0 ? `${counted(copied, 'picture')} copied into your shop.` : '';
  if (elsewhere && elsewhere > failed)
    return (
      <Section
        title={`${counted(elsewhere, 'picture')} still ${elsewhere === 1 ? 'loads' : 'load'} from another site`}
        hint={`Such pictures go blank when that site closes. Copy them while it is open, and before your domain moves here. ${soFar}`}
      >
        <ActionButton
          variant="contained"
          label="Copy them into my shop"
          create="picture-copies"
          done="Copying started"
        />
      </Section>
    );
  if (failed > 0) return <Section title="Copying has finished" hint={soFar} />;
  if (copied > 0) return <Section title="All pictures are in your shop" hint={soFar} />;
  return (
    <Section
      title="No picture loads from another site"
      hint="Another shop's export brings links to its pictures. Import it first, and copy the pictures here or with a tick in its preview."
    >
      <Button component={RouterLink} to="/import">
        Import parts
      </Button>
    </Section>
  );
}

export function PictureCopies(): ReactElement {
  const query = useOnly<CopyProgress>('picture-copies', undefined, {
    refetchInterval: ({ state }) => (state.data?.running ? POLL_MILLISECONDS : false),
  });
  const progress = query.data;
  if (!progress) return <Pending query={query} />;
  return (
    <Stack sx={{ gap: 2 }}>
      <OutOfDate query={query} />
      {progress.running ? <Running {...progress} /> : <Idle {...progress} />}
      {progress.failed > 0 && <CopyFailures count={progress.failed} />}
    </Stack>
  );
}

export const pictureFailureResource: ShopResource = {
  name: 'picture-failures',
  path: 'picture-copies/failures',
  access: { list: 'parts.import' },
};
