import type { KnownBike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import type { KitSwap } from '@motorcycle-parts/shared/catalogue/kits/kit-schemas';
import { api } from '@motorcycle-parts/shared/platform/api/client';
import { formatCount } from '@motorcycle-parts/shared/platform/locale/locale';
import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useId } from 'react';
import { FitBadge } from '../../catalogue/fitment/FitBadge.tsx';
import { PartPicture } from '../../catalogue/images/PartPicture.tsx';
import { getQueryClient } from '../../platform/api/query-client.ts';
import { Button } from '../../platform/ui/Button.tsx';
import { Dialog } from '../../platform/ui/Dialog.tsx';
import { Notice } from '../../platform/ui/Notice.tsx';
import { Awaited } from '../../platform/ui/States.tsx';
import { Availability } from './Availability.tsx';
import { swapsPath } from './kit-paths.ts';
import { nameOf } from './kit-words.ts';
import { LinePrice } from './LinePrice.tsx';
import type { PlannedLine } from './plan-kit.ts';

const REASONS: Record<KitSwap['reason'], string> = {
  alternative: 'Suggested by the shop',
  earlier: 'The earlier design',
  equivalent: 'Shares an OEM number',
  option: 'Another size or colour',
};

interface Props {
  kitId: string;
  bike: KnownBike;
  current: PlannedLine;
  /** The line as it would be with a swap or, without one, with the kit's own part. */
  planWith: (swap?: KitSwap) => PlannedLine;
  onChoose: (swap?: KitSwap) => void;
  onClose: () => void;
}

function Option({
  planned,
  bike,
  current,
  onChoose,
}: Pick<Props, 'bike' | 'current' | 'onChoose'> & { planned: PlannedLine }): ReactElement {
  const nameId = useId();
  const { part, swap, adding, wanted } = planned;
  const isCurrent = part?._id === current.part?._id;
  return (
    <li className="flex items-start gap-3 py-3">
      <PartPicture square img={part?.img ?? ''} sizes="48px" className="w-12 shrink-0 max-sm:hidden" />
      <div id={nameId} className="min-w-0 grow">
        <p className="leading-snug font-semibold wrap-anywhere">
          {formatCount(adding || wanted)} × {nameOf(planned)}
        </p>
        <p className="text-sm text-steel-700 wrap-anywhere">
          {[swap ? REASONS[swap.reason] : 'The kit’s own', part?.brand, part?.sku]
            .filter(Boolean)
            .join(' · ')}
        </p>
        <Availability planned={planned} />
        <FitBadge fit={part?.fit} bike={bike} />
      </div>
      <div className="grid shrink-0 justify-items-end gap-1">
        <LinePrice planned={planned} />
        <Button
          small
          look="outline"
          aria-describedby={nameId}
          disabled={isCurrent || (swap && adding === 0)}
          onClick={() => onChoose(swap)}
        >
          {isCurrent ? 'Chosen' : 'Choose'}
        </Button>
      </div>
    </li>
  );
}

export function SwapDialog({ kitId, planWith, onClose, ...choosing }: Props): ReactElement {
  const path = swapsPath(kitId, choosing.current.line.key, choosing.bike);
  const { data, error, refetch } = useQuery(
    { queryKey: ['parts', 'swaps', path], queryFn: () => api<KitSwap[]>(path), gcTime: 0 },
    getQueryClient(),
  );
  const own = planWith();
  const options = [...(choosing.current.swap ? [own] : []), ...(data ?? []).map((swap) => planWith(swap))];

  return (
    <Dialog title={`Swap ${nameOf(own)}`} onClose={onClose}>
      {!data && <Awaited title="The swaps could not be loaded" error={error} retry={refetch} />}
      {data?.length === 0 && <Notice>Nothing else in the shop takes its place at the moment.</Notice>}
      {data && (
        <ul className="divide-y divide-steel-100">
          {options.map((planned) => (
            <Option key={planned.part?._id ?? ''} planned={planned} {...choosing} />
          ))}
        </ul>
      )}
    </Dialog>
  );
}
