import type { Import } from '@motorcycle-parts/shared/office/imports/import-schemas';
import { counted } from '@motorcycle-parts/shared/platform/locale/locale';
import { sum } from '@motorcycle-parts/shared/platform/money/share';
import { Checkbox, FormControlLabel } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-admin';
import { described } from '../../platform/forms/inputs.tsx';
import { Panel } from '../../platform/layout/Section.tsx';

export interface CopyChoice {
  record: Import;
  copyPictures: boolean;
  onCopyChange: (copyPictures: boolean) => void;
}

const HOSTS_NAMED = 3;

function whereFrom(hosts: NonNullable<Import['pictureHosts']>): string {
  const total = sum(hosts, ({ pictures }) => pictures);
  const names = hosts
    .slice(0, HOSTS_NAMED)
    .map(({ host, pictures }) => (hosts[1] ? `${host} (${counted(pictures, 'picture')})` : host));
  const others =
    hosts.length > HOSTS_NAMED ? ` and ${counted(hosts.length - HOSTS_NAMED, 'other host')}` : '';
  return `${counted(total, 'picture')} ${total === 1 ? 'loads' : 'load'} from ${names.join(', ')}${others}`;
}

/** What the file brings from the old shop besides its parts: the addresses of their pages, and links to pictures. */
export function Arrivals({ record, copyPictures, onCopyChange }: CopyChoice): ReactNode {
  const { status, answers, oldAddresses = 0, pictureHosts = [] } = record;
  const isDone = status === 'done';
  if ((!isDone && status !== 'ready') || (oldAddresses === 0 && pictureHosts.length === 0)) return null;

  const tick = (
    <FormControlLabel
      control={<Checkbox checked={copyPictures} onChange={(_, checked) => onCopyChange(checked)} />}
      label={described({
        name: 'Copy the pictures into this shop',
        text: `${whereFrom(pictureHosts)}. Without copies, they are gone when that site removes them.`,
      })}
      sx={{ overflowWrap: 'anywhere', mr: 0 }}
    />
  );
  const copying = (
    <div>
      {answers.copyPictures ? 'The pictures are copied in the background' : whereFrom(pictureHosts)}.{' '}
      <Link to="/moving-in/pictures">
        {answers.copyPictures ? 'See the progress' : 'Copy them into this shop'}
      </Link>
    </div>
  );
  return (
    <Panel>
      {oldAddresses > 0 && (
        <div>
          {counted(oldAddresses, 'link')} to pages of your old shop {isDone ? 'now' : 'will'}{' '}
          {isDone && oldAddresses === 1 ? 'leads' : 'lead'} here.
        </div>
      )}
      {pictureHosts.length > 0 && (isDone ? copying : tick)}
    </Panel>
  );
}
