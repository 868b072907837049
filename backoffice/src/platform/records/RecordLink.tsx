import type { ComponentProps, ReactElement } from 'react';
import { Link, ReferenceFieldBase } from 'react-admin';
import { Badge } from '../display/Text.tsx';

type Props = Pick<ComponentProps<typeof Link>, 'color' | 'underline' | 'children'> & {
  reference: string;
  id: string;
};

/** For history, which outlives what it names: a record that is gone is named without a link. */
export function RecordLink({ reference, id, ...link }: Props): ReactElement {
  const gone = (
    <>
      <strong>{link.children}</strong> <Badge>deleted</Badge>
    </>
  );
  return (
    <ReferenceFieldBase record={{ id }} source="id" reference={reference} empty={gone}>
      <Link to={`/${reference}/${id}`} {...link} />
    </ReferenceFieldBase>
  );
}
