import { isWebAddress } from '@motorcycle-parts/shared/platform/api/fields';
import type { SelectQueryBuilder } from 'kysely';
import type { Database, Tables } from '../../platform/database/tables.ts';

export interface Picture {
  url: string;
  alt: string;
}

export interface Use {
  link: string;
  part_id: number;
}

export type PictureQuery = SelectQueryBuilder<Tables, 'parts', { id: number; images: string }>;

export function partPictures(db: Database): PictureQuery {
  return db.selectFrom('parts').select(['id', 'images']).where('deleted_at', 'is', null).orderBy('id');
}

export function picturesOf({ images }: { images: string }): Picture[] {
  return JSON.parse(images);
}

/** The pictures of these parts that load from another site. */
export function linksOf(parts: { id: number; images: string }[]): Use[] {
  return parts.flatMap((part) =>
    picturesOf(part).flatMap(({ url }) => (isWebAddress(url) ? { link: url, part_id: part.id } : [])),
  );
}
