import {
  DIAGRAM_SORTS,
  diagramEditSchema,
  diagramFilterSchema,
  diagramSchema,
  listedDiagramSchema,
  matchedNumbersSchema,
  newDiagramSchema,
  numbersToMatchSchema,
} from '@motorcycle-parts/shared/catalogue/diagrams/diagram-schemas';
import type { Bike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { deletedSchema, insertedSchema } from '@motorcycle-parts/shared/platform/api/answer-schemas';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { ANYONE, can, needs, userOf } from '../../people/roles/access.ts';
import { isAmong } from '../../platform/database/bulk.ts';
import { rowId } from '../../platform/database/values.ts';
import { type Api, deleted, idParams, inserted } from '../../platform/http/api.ts';
import { attemptOf, idempotencyHeaders, makeOnce } from '../../platform/http/idempotency.ts';
import { listQuery } from '../../platform/http/list-query.ts';
import { sendList } from '../../platform/http/lists.ts';
import type { Shop } from '../../platform/shop.ts';
import { WITH_BIKE } from '../fitment/bike-parameter.ts';
import { uploadSize } from '../images/upload-size.ts';
import { withCatalogue } from '../parts/locks.ts';
import type { Audience } from '../parts/part-view.ts';
import { readBuyersTerms } from '../parts/sale-terms.ts';
import { guardVisibility } from '../search/part-list-routes.ts';
import { diagramIdIn } from './diagram-slug.ts';
import { diagramDetail, listedDiagrams } from './diagram-view.ts';
import { filteredDiagrams, referencesOfPart } from './find-diagrams.ts';
import { matchRows } from './match-rows.ts';
import { addDiagram, changeDiagram, deleteDiagram } from './save-diagram.ts';

const EDITOR = { config: needs('parts.edit'), bodyLimit: LIMITS.partBodyBytes };

const LIST = {
  summary: 'List exploded diagrams',
  querystring: listQuery(DIAGRAM_SORTS, diagramFilterSchema),
  response: { 200: z.array(listedDiagramSchema) },
};

const ONE = { params: idParams, response: { 200: diagramSchema } };

export function diagramRoutes(api: Api, { db, files }: Shop): void {
  async function audienceOf({ principal }: FastifyRequest, bike?: Bike): Promise<Audience> {
    return {
      terms: await readBuyersTerms(db, principal.user),
      seesStock: can(principal, 'stock.keep'),
      bike,
    };
  }

  api.get('/diagrams', { config: ANYONE, schema: LIST }, async (request, reply) => {
    const { partId, ...filter } = request.query.filter ?? {};
    guardVisibility(request, { visibility: filter.visibility });
    const references = partId ? await referencesOfPart(db, rowId(partId)) : undefined;
    const rows = filteredDiagrams(db, filter);
    return sendList(reply, request.query, {
      table: 'diagrams',
      rows: references ? rows.where(isAmong(db, 'id', [...references.keys()])) : rows,
      sorts: { name: 'name_key', parts: 'row_count', unplaced: 'unplaced' },
      direction: 'asc',
      view: (page) => listedDiagrams(db, page, references),
    });
  });

  api.get(
    '/diagrams/:id',
    {
      config: ANYONE,
      schema: {
        summary: 'One diagram, by id or slug, with the part to buy for each row',
        querystring: z.object(WITH_BIKE),
        ...ONE,
      },
    },
    async (request) => diagramDetail(db, request.params.id, await audienceOf(request, request.query.bike)),
  );

  api.post(
    '/diagrams',
    {
      ...EDITOR,
      schema: {
        summary: 'Add a diagram',
        headers: idempotencyHeaders,
        body: newDiagramSchema,
        response: { 200: insertedSchema },
      },
    },
    async (request) => {
      const draft = { ...request.body, ...(await uploadSize(files, request.body.image)) };
      const id = await withCatalogue(db, (trx) =>
        makeOnce(trx, 'diagram', userOf(request).id, attemptOf(request), () => addDiagram(trx, draft)),
      );
      return inserted(id);
    },
  );

  api.put(
    '/diagrams/:id',
    {
      ...EDITOR,
      schema: { summary: 'Change the fields of a diagram that are sent', body: diagramEditSchema, ...ONE },
    },
    async (request) => {
      const { params, body } = request;
      const edit = { ...body, ...(await uploadSize(files, body.image)) };
      await db.transaction().execute((trx) => changeDiagram(trx, diagramIdIn(params.id), edit));
      return diagramDetail(db, params.id, await audienceOf(request));
    },
  );

  api.delete(
    '/diagrams/:id',
    {
      ...EDITOR,
      schema: { summary: 'Delete a diagram', params: idParams, response: { 200: deletedSchema } },
    },
    async ({ params }) => {
      await deleteDiagram(db, diagramIdIn(params.id));
      return deleted(1);
    },
  );

  api.post(
    '/diagrams/match',
    {
      ...EDITOR,
      schema: {
        summary: 'The part that a row with each of these numbers would offer. Stores nothing',
        body: numbersToMatchSchema,
        response: { 200: matchedNumbersSchema },
      },
    },
    async (request) => {
      const { numbers, bikes } = request.body;
      const rows = numbers.map((number) => ({ part_id: null, number }));
      const offers = await matchRows(db, rows, await audienceOf(request), bikes);
      return { matches: offers.map((offer, index) => ({ ...offer, number: numbers[index] ?? '' })) };
    },
  );
}
