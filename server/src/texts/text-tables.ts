import type { TextName } from '@motorcycle-parts/shared/texts/text-pages';

export interface TextTables {
  texts: { name: TextName; text: string };
}
