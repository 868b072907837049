import { deletedSchema, insertedSchema } from '@motorcycle-parts/shared/platform/api/answer-schemas';
import type { Coupon } from '@motorcycle-parts/shared/selling/coupons/coupon-schemas';
import {
  COUPON_SORTS,
  couponChangesSchema,
  couponFilterSchema,
  couponSchema,
  newCouponSchema,
} from '@motorcycle-parts/shared/selling/coupons/coupon-schemas';
import { z } from 'zod';
import { needs, userOf } from '../../people/roles/access.ts';
import { readerOf } from '../../platform/database/reader.ts';
import { holdsWords } from '../../platform/database/text.ts';
import type { Api } from '../../platform/http/api.ts';
import { deleted, idParams, inserted } from '../../platform/http/api.ts';
import { listQuery } from '../../platform/http/list-query.ts';
import { sendList } from '../../platform/http/lists.ts';
import type { Shop } from '../../platform/shop.ts';
import { couponViews } from './coupon-view.ts';
import { liveCoupons } from './find-coupons.ts';
import { addCoupon, changeCoupon, deleteCoupon, readCoupon } from './save-coupon.ts';

const EDITOR = needs('coupons.edit');
const ONE = { params: idParams, response: { 200: couponSchema } };

export function couponRoutes(api: Api, { db }: Shop): void {
  const viewOf = async (id: string): Promise<Coupon> =>
    (await couponViews(db, [await readCoupon(db, id)]))[0] as Coupon;

  api.get(
    '/coupons',
    {
      config: EDITOR,
      schema: {
        summary: 'List coupons, newest first',
        querystring: listQuery(COUPON_SORTS, couponFilterSchema),
        response: { 200: z.array(couponSchema) },
      },
    },
    ({ query }, reply) =>
      sendList(reply, query, {
        table: 'coupons',
        rows: liveCoupons(db).where(holdsWords('code_key', query.filter?.q ?? '')),
        sorts: { createdAt: 'id', code: 'code_key' },
        direction: 'desc',
        view: (page) => couponViews(readerOf(db), page),
      }),
  );

  api.post(
    '/coupons',
    {
      config: EDITOR,
      schema: { summary: 'Add a coupon', body: newCouponSchema, response: { 200: insertedSchema } },
    },
    async (request) => inserted(await addCoupon(db, request.body, userOf(request).id)),
  );

  api.get('/coupons/:id', { config: EDITOR, schema: { summary: 'One coupon', ...ONE } }, ({ params }) =>
    viewOf(params.id),
  );

  api.put(
    '/coupons/:id',
    {
      config: EDITOR,
      schema: { summary: 'Change the fields of a coupon that are sent', body: couponChangesSchema, ...ONE },
    },
    async (request) => {
      await changeCoupon(db, request.params.id, request.body, userOf(request).id);
      return viewOf(request.params.id);
    },
  );

  api.delete(
    '/coupons/:id',
    {
      config: EDITOR,
      schema: {
        summary: 'Delete a coupon. Orders that have it keep their discount',
        params: idParams,
        response: { 200: deletedSchema },
      },
    },
    async (request) => {
      await deleteCoupon(db, request.params.id, userOf(request).id);
      return deleted(1);
    },
  );
}
