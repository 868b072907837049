import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import type { ReactElement, ReactNode } from 'react';
import { Empty, Failed } from '../../platform/ui/States.tsx';

const GRID = 'grid grid-cols-2 gap-x-4 gap-y-10 sm:gap-x-8 sm:gap-y-14 lg:grid-cols-3';

function Skeleton({ layout }: { layout: string }): ReactElement {
  return (
    <div role="status" aria-label="Loading the parts" className={layout}>
      {[1, 2, 3, 4, 5, 6].map((card) => (
        <div key={card} className="skeleton gap-3">
          <div className="aspect-4/3" />
          <div className="h-7 w-2/3" />
          <div className="h-24" />
          <div className="h-10" />
        </div>
      ))}
    </div>
  );
}

interface Props {
  /** Undefined until they have come. */
  parts: Part[] | undefined;
  error: Error | null;
  reload: () => void;
  card: (part: Part, index: number) => ReactNode;
  empty?: ReactNode;
  /** The classes that arrange the cards. */
  layout?: string;
}

export function PartGrid({ parts, error, reload, card, empty, layout = GRID }: Props): ReactNode {
  if (!parts) {
    return error ? (
      <Failed title="The parts could not be loaded" error={error} retry={reload} />
    ) : (
      <Skeleton layout={layout} />
    );
  }
  if (parts.length === 0) {
    return (
      empty ?? (
        <Empty title="The shelves are being stocked" text="No parts are on sale yet. Come back soon." />
      )
    );
  }
  return <div className={layout}>{parts.map(card)}</div>;
}
