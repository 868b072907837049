import {
  garageReportRowSchema,
  MODEL_SORTS,
  mergeEffectSchema,
  modelFilterSchema,
  modelMergeSchema,
  modelSchema,
  otherNamesSchema,
  REPORT_SORTS,
} from '@motorcycle-parts/shared/catalogue/models/model-schemas';
import { acknowledgedSchema, deletedSchema } from '@motorcycle-parts/shared/platform/api/answer-schemas';
import { z } from 'zod';
import { needs } from '../../people/roles/access.ts';
import { rowId } from '../../platform/database/values.ts';
import { ACKNOWLEDGED, type Api, deleted, idParams } from '../../platform/http/api.ts';
import { listQuery, rangeOf } from '../../platform/http/list-query.ts';
import { sendPage, sendPageOf } from '../../platform/http/lists.ts';
import type { Shop } from '../../platform/shop.ts';
import { setOtherNames } from './change-models.ts';
import { garageReport } from './garage-report.ts';
import { listModels } from './list-models.ts';
import { mergeModels, previewMerge, undoMerge } from './merge-models.ts';

const EDITOR = needs('parts.edit');
const DONE = { 200: acknowledgedSchema };

export function modelRoutes(api: Api, { db }: Shop): void {
  api.get(
    '/models',
    {
      config: EDITOR,
      schema: {
        summary: 'The models that parts, diagrams, kits and garages name',
        querystring: listQuery(MODEL_SORTS, modelFilterSchema),
        response: { 200: z.array(modelSchema) },
      },
    },
    async ({ query }, reply) => sendPageOf(reply, 'models', await listModels(db, query), query),
  );

  api.put(
    '/models/names',
    {
      config: EDITOR,
      schema: { summary: "Replace a model's other names", body: otherNamesSchema, response: DONE },
    },
    async ({ body }) => {
      await setOtherNames(db, body);
      return ACKNOWLEDGED;
    },
  );

  api.post(
    '/models/merges/preview',
    {
      config: EDITOR,
      schema: {
        summary: 'What a merge would touch',
        body: modelMergeSchema,
        response: { 200: mergeEffectSchema },
      },
    },
    ({ body }) => previewMerge(db, body),
  );

  api.post(
    '/models/merges',
    {
      config: EDITOR,
      schema: {
        summary: 'Merge a model into another, or rename it',
        description:
          'A repeat does nothing. If `from` is already in another model, the answer is 409 ' +
          '`model_merged`. Merging a model into one of its own merged spellings makes that the one shown.',
        body: modelMergeSchema,
        response: DONE,
      },
    },
    async ({ body }) => {
      await mergeModels(db, body);
      return ACKNOWLEDGED;
    },
  );

  api.delete(
    '/models/merges/:id',
    {
      config: EDITOR,
      schema: { summary: 'Undo a merge', params: idParams, response: { 200: deletedSchema } },
    },
    async ({ params }) => {
      await undoMerge(db, rowId(params.id));
      return deleted(1);
    },
  );

  api.get(
    '/reports/garages',
    {
      config: needs('reports.read'),
      schema: {
        summary: "The bikes in customers' garages, those with the fewest parts for the most riders first",
        querystring: listQuery(REPORT_SORTS, modelFilterSchema.pick({ q: true })),
        response: { 200: z.array(garageReportRowSchema) },
      },
    },
    async ({ query }, reply) => {
      const range = rangeOf(query);
      const { page, total } = await garageReport(db, query, range);
      return sendPage(reply, 'bikes', JSON.stringify(page), { first: range[0], count: page.length, total });
    },
  );
}
