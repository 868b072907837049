import swagger from '@fastify/swagger';
import { refusalSchema } from '@motorcycle-parts/shared/api/answer-schemas';
import { jsonSchemaTransform } from 'fastify-type-provider-zod';
import root from '../../../package.json' with { type: 'json' };
import { type Access, ANYONE } from './access.ts';
import type { Api } from './api.ts';

const CALLERS: Record<Access, string> = { anyone: 'Anyone.', user: 'Signed-in users.', admin: 'Admins.' };

/** Serves a document made from the schemas and access rules of the routes that are added after it. */
export async function describeRoutes(api: Api): Promise<void> {
  await api.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Motorcycle Parts', version: root.version },
      servers: [{ url: '/api' }],
      components: { securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } } },
    },
    transform(document) {
      const access = document.route.config?.access ?? 'admin';
      const schema = {
        security: access === 'anyone' ? [] : [{ bearer: [] }],
        ...document.schema,
        description: [CALLERS[access], document.schema?.description].filter(Boolean).join(' '),
        response: { ...(document.schema?.response as object), '4xx': refusalSchema },
      };
      return jsonSchemaTransform({ ...document, schema });
    },
  });
  api.get('/openapi.json', { config: ANYONE, schema: { summary: 'This document' } }, () => api.swagger());
}
