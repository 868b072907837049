import type { Match } from '@motorcycle-parts/shared/catalogue/equivalents/equivalent-schemas';
import { formatCount } from '@motorcycle-parts/shared/platform/locale/locale';
import type { ReactNode } from 'react';
import { Link } from 'react-admin';
import { ActionButton } from '../../platform/actions/ActionButton.tsx';
import { Entries, type Entry } from '../../platform/display/Entries.tsx';
import { Badge } from '../../platform/display/Text.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { Pending } from '../../platform/layout/States.tsx';
import { useOnly } from '../../platform/records/use-only.ts';
import { PartPicture } from '../images/PartPicture.tsx';

function matchEntry(partId: string, match: Match): Entry {
  const { _id, name, img, sku, brand, maxqty, hidden, struck, sharedNumber } = match;
  const label = struck ? 'Restore' : 'Strike';
  return {
    key: _id,
    picture: <PartPicture img={img} size={40} />,
    title: (
      <>
        <Link to={`/parts/${_id}`} color="inherit">
          {struck ? <s>{name}</s> : name}
        </Link>{' '}
        {struck && <Badge>false match</Badge>} {hidden && <Badge tone="strong">hidden</Badge>}
      </>
    ),
    text: `Shares ${sharedNumber}`,
    detail: [brand, sku, `${formatCount(maxqty)} available`].filter(Boolean).join(' · '),
    aside: (
      <ActionButton
        label={label}
        size="small"
        aria-label={`${label} ${name}`}
        update={`parts/${partId}/matches/${_id}`}
        data={{ struck: !struck }}
        done={
          struck ? 'The two are offered for each other again' : 'The two are no longer offered for each other'
        }
      />
    ),
  };
}

/** It is out of sight unless another part shares a number with this one. */
export function PartMatches({ partId }: { partId: string }): ReactNode {
  const query = useOnly<{ items: Match[] }>(`parts/${partId}/matches`);
  const matches = query.data?.items ?? [];
  if (matches.length === 0 && !query.error) return null;
  return (
    <Section
      title="Equivalents"
      hint="Parts that share a number are offered for each other. Strike one that is not the same thing: that holds for both parts, and through imports."
    >
      {!query.data && <Pending query={query} />}
      <Entries items={matches} entry={(match) => matchEntry(partId, match)} />
    </Section>
  );
}
