import type { NewEnquiry } from '@motorcycle-parts/shared/selling/enquiries/enquiry-schemas';
import { diagramIdIn, diagramSlug } from '../../catalogue/diagrams/diagram-slug.ts';
import { findPart } from '../../catalogue/parts/find-parts.ts';
import type { Database } from '../../platform/database/tables.ts';
import { notFound } from '../../platform/http/refusal.ts';

interface Subject {
  partId: number | null;
  lines: string[];
  /** As it is stored. */
  diagram: string | null;
}

/** A diagram that has gone since she opened it is left out, as her lines still say what she wants. */
async function spotOf(db: Database, { id, ref }: NonNullable<NewEnquiry['diagram']>): Promise<string | null> {
  const row = await db
    .selectFrom('diagrams')
    .select(['id', 'name'])
    .where('id', '=', diagramIdIn(id))
    .where('hidden', '=', 0)
    .executeTakeFirst();
  return row ? JSON.stringify({ slug: diagramSlug(row), name: row.name, ref }) : null;
}

/** What an enquiry is about. Names are copied, so that it still reads after the part or the diagram is deleted. */
export async function subjectOf(db: Database, asked: NewEnquiry): Promise<Subject> {
  const diagram = asked.diagram ? await spotOf(db, asked.diagram) : null;
  if (!asked.partId) return { partId: null, lines: asked.lines, diagram };
  const part = await findPart(db, asked.partId);
  if (!part || part.hidden) throw notFound('part');
  return {
    partId: part.id,
    lines: [part.sku ? `${part.name} (${part.sku})` : part.name, ...asked.lines],
    diagram,
  };
}
