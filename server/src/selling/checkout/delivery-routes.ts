import { emailParams } from '@motorcycle-parts/shared/people/users/user-schemas';
import { line } from '@motorcycle-parts/shared/platform/api/fields';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { countryField } from '@motorcycle-parts/shared/platform/places/place-schemas';
import {
  addressSchema,
  contactSchema,
  deliveryChoiceSchema,
  deliveryOptionSchema,
} from '@motorcycle-parts/shared/selling/delivery/delivery-schemas';
import { orderDetailSchema } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import { z } from 'zod';
import { actorOf, needs, ORDER_HOLDER, SIGNED_IN, userOf } from '../../people/roles/access.ts';
import { requireUserByEmail } from '../../people/users/users.ts';
import { type Api, idParams } from '../../platform/http/api.ts';
import type { Shop } from '../../platform/shop.ts';
import { countDeliveryChange } from '../guests/guest-limits.ts';
import { rememberedAddress } from '../orders/addresses.ts';
import { orderFor } from '../orders/find-orders.ts';
import type { ActOnOrder } from '../orders/order-action.ts';
import { chooseDelivery, deliveryOptions } from './choose-delivery.ts';

export function deliveryRoutes(api: Api, shop: Shop, actOnOrder: ActOnOrder): void {
  const { db } = shop;

  api.get(
    '/order/:id/delivery',
    {
      config: ORDER_HOLDER,
      schema: {
        summary: 'Collection and each way to deliver to a place, with their totals',
        params: idParams,
        querystring: z.object({
          country: countryField.optional(),
          region: line(LIMITS.label).default(''),
          postalCode: line(LIMITS.label).optional(),
        }),
        response: { 200: z.array(deliveryOptionSchema) },
      },
    },
    async (request) => {
      const { country = '', ...within } = request.query;
      return deliveryOptions(db, await orderFor(db, request.principal, request.params.id), {
        country,
        ...within,
      });
    },
  );

  api.put(
    '/order/:id/delivery',
    {
      config: ORDER_HOLDER,
      schema: {
        summary: 'Choose collection or delivery for an unpaid order',
        params: idParams,
        body: deliveryChoiceSchema,
        response: { 200: orderDetailSchema },
      },
    },
    (request) =>
      actOnOrder(request, async (id) => {
        if (request.principal.kind === 'guest') await countDeliveryChange(shop, id);
        await chooseDelivery(shop, id, request.body, actorOf(request));
      }),
  );

  api.get(
    '/me/address',
    {
      config: SIGNED_IN,
      schema: {
        summary: 'Your last delivery address',
        response: { 200: z.object({ address: addressSchema.nullable() }) },
      },
    },
    async (request) => ({ address: await rememberedAddress(db, userOf(request).id) }),
  );

  api.get(
    '/user/contact/:email',
    {
      config: needs('orders.enter'),
      schema: {
        summary: "A customer's last or imported address, and her imported phone number",
        params: emailParams,
        response: { 200: contactSchema },
      },
    },
    async (request) => {
      const user = await requireUserByEmail(db, request.params.email);
      return { address: await rememberedAddress(db, user.id), phone: user.phone };
    },
  );
}
