import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import type { ReactElement } from 'react';
import { DeleteButton } from '../../platform/actions/DeleteButton.tsx';

export function DeletePart({ part, inList }: { part: Part; inList?: boolean }): ReactElement {
  return (
    <DeleteButton
      resource="parts"
      id={part._id}
      what={part.name}
      consequence="It leaves the shop for good. Orders that include it keep their lines. To take it off sale for a while, hide it instead."
      inList={inList}
    />
  );
}
