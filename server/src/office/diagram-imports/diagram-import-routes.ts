import multipart from '@fastify/multipart';
import {
  diagramListSchema,
  pastedListSchema,
} from '@motorcycle-parts/shared/catalogue/diagrams/diagram-list';
import {
  copiedPictureSchema,
  diagramReportSchema,
  linkToCopySchema,
  type SheetPicture,
  sheetPicturesSchema,
} from '@motorcycle-parts/shared/office/diagram-imports/diagram-import-schemas';
import { LIST_LIMITS, listOptionsSchema } from '@motorcycle-parts/shared/office/list-imports/list-schemas';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { z } from 'zod';
import { needs } from '../../people/roles/access.ts';
import type { Api } from '../../platform/http/api.ts';
import { csvText } from '../../platform/http/csv.ts';
import { asDownload } from '../../platform/http/download.ts';
import { invalid } from '../../platform/http/refusal.ts';
import { readUpload } from '../../platform/http/upload.ts';
import type { Shop } from '../../platform/shop.ts';
import { readInWorker, refuseFile } from '../list-imports/list-routes.ts';
import { importDiagrams } from './import-diagrams.ts';
import { readDiagramList, readPastedList } from './read-diagram-list.ts';
import { copyPicture } from './sheet-pictures.ts';

const HAS_DITTOS = true;

const TEMPLATE = [
  'Diagram,Picture,Make,Model,Years,Reference,Part number,Name,Quantity,Remark,x,y',
  'Sample clutch,clutch.png,Honda,CBR600RR,2007-2012,1,SAMPLE-001,Clutch basket,1,,0.25,0.4',
  ',,,,,2,SAMPLE-002,Clutch spring,5,,0.6,0.3',
  ',,,,,2,,,,,0.6,0.7',
  ',,Honda,CBR600F,2011-2013,,,,,,,',
  'Sample front brake,brake.png,Honda,CBR600RR,2007+,1,SAMPLE-003,Brake pads,2,Without ABS,,',
  ',,,,,1,SAMPLE-004,Brake pads,2,With ABS,,',
].map((row) => row.split(','));

const picturesField = z.string().optional().describe('A JSON list of `{name, url, width, height}`');

function picturesIn(text = '[]'): SheetPicture[] {
  try {
    return sheetPicturesSchema.parse(JSON.parse(text));
  } catch {
    throw invalid(
      `pictures must be a JSON list of at most ${LIMITS.importedDiagrams} pictures, each with a name and a url.`,
    );
  }
}

export async function diagramImportRoutes(api: Api, shop: Shop): Promise<void> {
  await api.register(multipart);
  const [editor, importer] = [needs('parts.edit'), needs('parts.import')];
  const list = { 200: diagramListSchema };

  api.post(
    '/diagram-lists/text',
    {
      config: editor,
      schema: {
        summary: "Read a diagram's list from pasted text. Stores nothing",
        body: pastedListSchema,
        response: list,
      },
    },
    ({ body }) => readPastedList(body.text).catch(refuseFile),
  );

  api.post(
    '/diagram-lists/file',
    {
      config: editor,
      schema: {
        summary: "Read a diagram's list from a file. Stores nothing",
        description: 'It takes a CSV file or a workbook.',
        upload: { field: 'file', bytes: LIMITS.diagramListBytes },
        response: list,
      },
    },
    async (request) => {
      const { bytes } = await readUpload(request);
      return readInWorker(shop, bytes, undefined, HAS_DITTOS)
        .then(({ rows }) => readDiagramList(rows))
        .catch(refuseFile);
    },
  );

  api.post(
    '/diagram-imports',
    {
      config: importer,
      schema: {
        summary: 'Preview or import a sheet of diagrams',
        description: 'Send `pictures` before the sheet. A repeat changes nothing.',
        upload: { field: 'file', bytes: LIST_LIMITS.fileBytes, before: { pictures: picturesField } },
        querystring: listOptionsSchema,
        response: { 200: diagramReportSchema },
      },
    },
    async (request) => {
      const { apply, encoding } = request.query;
      const { bytes, textOf } = await readUpload(request, LIMITS.bodyBytes);
      const pictures = picturesIn(textOf('pictures'));
      return readInWorker(shop, bytes, encoding, HAS_DITTOS)
        .then((file) => importDiagrams(shop, file, pictures, apply))
        .catch(refuseFile);
    },
  );

  api.post(
    '/diagram-imports/pictures',
    {
      config: importer,
      schema: {
        summary: "Copy a picture from a sheet's link into the shop",
        body: linkToCopySchema,
        response: { 200: copiedPictureSchema },
      },
    },
    ({ body }) => copyPicture(shop, body.link),
  );

  api.get(
    '/diagram-imports/template',
    {
      config: importer,
      schema: { summary: 'A sheet of diagrams to start from, as CSV', produces: ['text/csv'] },
    },
    (_, reply) => asDownload(reply, 'diagrams-template.csv').send(csvText(TEMPLATE)),
  );
}
