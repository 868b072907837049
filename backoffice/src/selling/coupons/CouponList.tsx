import { formatMoment } from '@motorcycle-parts/shared/catalogue/prices/sale-dates';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type { Coupon } from '@motorcycle-parts/shared/selling/coupons/coupon-schemas';
import type { ReactElement } from 'react';
import { DataTable, Link } from 'react-admin';
import type { ShopResource } from '../../people/roles/resource.tsx';
import { CreateButton } from '../../platform/actions/RecordButtons.tsx';
import { Detail } from '../../platform/display/Text.tsx';
import { ListPage } from '../../platform/lists/ListPage.tsx';
import { ActionsColumn } from '../../platform/lists/Table.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { CouponBadge, CouponButtons, describeUses } from './CouponControls.tsx';
import { EditCoupon, NewCoupon } from './CouponPage.tsx';

const Column = DataTable.Col<Coupon>;

function conditionsOf(coupon: Coupon, currency: string): string {
  const { categories, brands, minimum, usesEach, from, until } = coupon;
  return [
    categories.map((path) => path || 'A deleted category').join(', '),
    brands.join(', '),
    minimum && `minimum ${formatMoney(minimum, currency)}`,
    usesEach && `${usesEach} per customer`,
    from && `from ${formatMoment(from)}`,
    until && `until ${formatMoment(until)}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

function Offer({ coupon }: { coupon: Coupon }): ReactElement {
  return (
    <>
      {coupon.description}
      <Detail lines={2}>{conditionsOf(coupon, useShop().currency)}</Detail>
    </>
  );
}

function codeCell(coupon: Coupon): ReactElement {
  return (
    <>
      <Link to={`/coupons/${coupon._id}`} sx={{ display: 'block', py: { xs: 0.5, sm: 1.25 } }}>
        {coupon.code}
      </Link>
      <div className="phone">
        <Offer coupon={coupon} />
        <CouponBadge coupon={coupon} /> Used {describeUses(coupon)}
      </div>
    </>
  );
}

function CouponList(): ReactElement {
  return (
    <ListPage
      title="Coupons"
      search="Code"
      actions={<CreateButton resource="coupons" label="New coupon" />}
      empty={{
        title: 'No coupons yet',
        text: 'A coupon is a code for a percentage off, an amount off or free delivery. The checkout asks for a code only while you have one that can be used.',
      }}
    >
      <Column source="code" render={codeCell} />
      <Column label="Gives" className="roomy" render={(coupon) => <Offer coupon={coupon} />} />
      <Column label="Status" className="roomy" render={(coupon) => <CouponBadge coupon={coupon} />} />
      <Column label="Used" className="roomy" align="right" render={describeUses} />
      <ActionsColumn<Coupon> render={(coupon) => <CouponButtons inList coupon={coupon} />} />
    </ListPage>
  );
}

export const couponResource: ShopResource = {
  name: 'coupons',
  label: 'Coupons',
  list: CouponList,
  create: NewCoupon,
  edit: EditCoupon,
  access: { list: 'coupons.edit' },
};
