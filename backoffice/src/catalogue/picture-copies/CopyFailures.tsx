import type { CopyFailure } from '@motorcycle-parts/shared/catalogue/picture-copies/copy-schemas';
import { counted } from '@motorcycle-parts/shared/platform/locale/locale';
import { useQueryClient } from '@tanstack/react-query';
import { type ReactElement, useEffect } from 'react';
import { Link } from 'react-admin';
import { ActionButton } from '../../platform/actions/ActionButton.tsx';
import type { Row } from '../../platform/api/data-provider.ts';
import { Entries, type Entry } from '../../platform/display/Entries.tsx';
import { Detail } from '../../platform/display/Text.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { InnerList } from '../../platform/lists/InnerList.tsx';

const OLDEST_FIRST = { field: 'id', order: 'ASC' } as const;

function entry({ _id, link, reason, part, partCount }: CopyFailure): Entry {
  return {
    key: _id,
    title: (
      <>
        <Link to={`/parts/${part._id}`}>{part.name}</Link>
        {partCount > 1 && ` and ${counted(partCount - 1, 'other part')}`}
      </>
    ),
    text: (
      <>
        {reason}
        <Detail lines={2}>{link}</Detail>
      </>
    ),
    aside: (
      <ActionButton
        label="Retry"
        size="small"
        aria-label={`Retry ${link}`}
        create={`picture-failures/${_id}/retry`}
        done="Trying again"
      />
    ),
  };
}

export function CopyFailures({ count }: { count: number }): ReactElement {
  const queryClient = useQueryClient();
  // The list grows while the copying goes on, and only the count is polled.
  useEffect(() => {
    if (count > 0)
      queryClient.invalidateQueries({ queryKey: ['picture-failures'] }, { cancelRefetch: false });
  }, [count, queryClient]);

  return (
    <Section
      title={`${counted(count, 'picture')} could not be copied`}
      hint="The parts keep these links. Try again, or open the part and replace or remove the picture."
    >
      {count > 1 && <ActionButton label="Retry all" create="picture-failures/retry" done="Trying again" />}
      <InnerList<Row<CopyFailure>>
        resource="picture-failures"
        sort={OLDEST_FIRST}
        perPage={25}
        none="None are left."
      >
        {(rows) => <Entries label="Failed pictures" items={rows} entry={entry} />}
      </InnerList>
    </Section>
  );
}
