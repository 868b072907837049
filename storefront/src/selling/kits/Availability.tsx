import { describeWait, waitFor } from '@motorcycle-parts/shared/catalogue/parts/wait-words';
import { formatCount } from '@motorcycle-parts/shared/platform/locale/locale';
import type { ReactElement } from 'react';
import { Icon } from '../../platform/ui/Icon.tsx';
import { WaitNote } from '../waiting/WaitNote.tsx';
import { describeProblem } from './kit-words.ts';
import type { PlannedLine } from './plan-kit.ts';

export function Warning({ children }: { children: string }): ReactElement {
  return (
    <p className="flex gap-1.5 text-sm font-semibold text-warning wrap-anywhere">
      <Icon name="alert-circle-outline" className="size-5" />
      {children}
    </p>
  );
}

/** Whether the line's quantity can be had, on top of what the basket holds. */
export function Availability({ planned }: { planned: PlannedLine }): ReactElement {
  const { part, problem, held, adding, wanted } = planned;
  const wait =
    part && describeWait(waitFor({ ...part, maxqty: Math.max(part.maxqty - held, 0) }, adding || wanted));
  return (
    <>
      {problem && <Warning>{describeProblem(planned)}</Warning>}
      <WaitNote words={wait ?? ''} />
      <p className="flex flex-wrap gap-x-2 text-sm text-steel-700">
        {!problem && !wait && (
          <span className="flex items-center gap-1.5 font-semibold text-success">
            <span className="size-2 rounded-full bg-current" />
            In stock
          </span>
        )}{' '}
        {held > 0 && `${formatCount(held)} in your basket`}
      </p>
    </>
  );
}
