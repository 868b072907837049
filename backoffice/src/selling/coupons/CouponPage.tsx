import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type { Coupon } from '@motorcycle-parts/shared/selling/coupons/coupon-schemas';
import { newCouponSchema } from '@motorcycle-parts/shared/selling/coupons/coupon-schemas';
import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import type { ReactElement } from 'react';
import { Link } from 'react-admin';
import type { Row } from '../../platform/api/data-provider.ts';
import type { Entry } from '../../platform/display/Entries.tsx';
import { Entries } from '../../platform/display/Entries.tsx';
import { Facts } from '../../platform/display/Facts.tsx';
import { Badge } from '../../platform/display/Text.tsx';
import { PageForm } from '../../platform/forms/PageForm.tsx';
import { Page } from '../../platform/layout/Page.tsx';
import { Columns, Section } from '../../platform/layout/Section.tsx';
import { InnerList } from '../../platform/lists/InnerList.tsx';
import { EditRecord } from '../../platform/records/RecordPage.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { CouponBadge, CouponButtons, describeUses } from './CouponControls.tsx';
import { CouponInputs } from './CouponInputs.tsx';
import { couponRequest, couponValues, NEW_COUPON } from './coupon-values.ts';

const ALL_COUPONS = { to: '/coupons', label: 'All coupons' };
const NAMES = { code: 'Code', percent: 'Percentage', amount: 'Amount' };

export function NewCoupon(): ReactElement {
  return (
    <Page title="New coupon" parent={ALL_COUPONS}>
      <PageForm
        submit="Add coupon"
        schema={newCouponSchema}
        names={NAMES}
        values={NEW_COUPON}
        transform={couponRequest}
        create="coupons"
        done="Coupon added"
        next={() => '/coupons'}
      >
        <Columns side={null}>
          <CouponInputs />
        </Columns>
      </PageForm>
    </Page>
  );
}

function orderEntry(order: Order): Entry {
  const { _id, number, custName, createdAt, fulfilmentStatus, grandTotal, currency } = order;
  return {
    key: _id,
    title: <Link to={`/orders/${_id}`}>{`#${number} · ${custName}`}</Link>,
    at: createdAt,
    aside: fulfilmentStatus === 'cancelled' ? <Badge>cancelled</Badge> : formatMoney(grandTotal, currency),
  };
}

function Uses({ coupon }: { coupon: Coupon }): ReactElement {
  const { currency } = useShop();
  const given = !coupon.freeDelivery && formatMoney(coupon.discountGiven, currency);
  return (
    <Section title="Uses so far">
      <Facts facts={{ Used: describeUses(coupon), 'Discount given': given }} />
      <InnerList<Row<Order>>
        resource="orders"
        filter={{ couponId: coupon._id }}
        perPage={10}
        none="No order has it yet."
      >
        {(orders) => <Entries label="Orders with this coupon" items={orders} entry={orderEntry} />}
      </InnerList>
    </Section>
  );
}

function Editor({ coupon }: { coupon: Coupon }): ReactElement {
  const { currency } = useShop();
  return (
    <PageForm
      submit="Save changes"
      schema={newCouponSchema}
      names={NAMES}
      values={couponValues(coupon, currency)}
      transform={couponRequest}
      done="Coupon saved"
    >
      <Page
        title={coupon.code}
        parent={ALL_COUPONS}
        summary={
          <>
            <CouponBadge coupon={coupon} /> {coupon.description}
          </>
        }
        actions={<CouponButtons coupon={coupon} />}
      >
        <Columns side={<Uses coupon={coupon} />}>
          <CouponInputs />
        </Columns>
      </Page>
    </PageForm>
  );
}

export function EditCoupon(): ReactElement {
  return (
    <EditRecord<Coupon> waiting={{ title: 'Coupon', parent: ALL_COUPONS }}>
      {(coupon) => <Editor coupon={coupon} />}
    </EditRecord>
  );
}
