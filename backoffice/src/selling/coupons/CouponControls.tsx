import { formatCount } from '@motorcycle-parts/shared/platform/locale/locale';
import type { Coupon, CouponStatus } from '@motorcycle-parts/shared/selling/coupons/coupon-schemas';
import type { ReactElement } from 'react';
import { ActionButton } from '../../platform/actions/ActionButton.tsx';
import { DeleteButton } from '../../platform/actions/RecordButtons.tsx';
import type { Tone } from '../../platform/display/Text.tsx';
import { Badge } from '../../platform/display/Text.tsx';

const STATUSES: Record<CouponStatus, [Tone, string]> = {
  usable: ['good', 'active'],
  not_yet: ['waiting', 'scheduled'],
  expired: ['neutral', 'expired'],
  used_up: ['neutral', 'used up'],
  off: ['strong', 'switched off'],
};

export function CouponBadge({ coupon }: { coupon: Coupon }): ReactElement {
  const [tone, label] = STATUSES[coupon.status];
  return <Badge tone={tone}>{label}</Badge>;
}

export function describeUses({ used, uses }: Coupon): string {
  return uses === null ? formatCount(used) : `${formatCount(used)} of ${formatCount(uses)}`;
}

export function CouponButtons({ coupon, inList }: { coupon: Coupon; inList?: boolean }): ReactElement {
  const { _id: id, code, active } = coupon;
  const label = active ? 'Switch off' : 'Switch on';
  return (
    <>
      <ActionButton
        label={label}
        size={inList ? 'small' : 'medium'}
        aria-label={`${label} ${code}`}
        update={`coupons/${id}`}
        data={{ active: !active }}
        done={active ? 'Coupon switched off' : 'Coupon switched on'}
        sx={{ alignSelf: 'center' }}
      />
      <DeleteButton
        inList={inList}
        id={id}
        what={`the coupon ${code}`}
        consequence="Orders that have it keep their discount. It cannot be brought back."
      />
    </>
  );
}
