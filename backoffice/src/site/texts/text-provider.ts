import { api } from '@motorcycle-parts/shared/platform/api/client';
import { TEXT_PAGES, type TextName } from '@motorcycle-parts/shared/site/texts/text-pages';
import type { PageText } from '@motorcycle-parts/shared/site/texts/text-schemas';
import type { DataProvider } from 'react-admin';

export type Texts = Record<TextName, string>;

export const textMethods = {
  async getTexts(): Promise<Texts> {
    const texts = Object.keys(TEXT_PAGES).map(async (name) => [
      name,
      (await api<PageText>(`/texts/${name}`)).text,
    ]);
    return Object.fromEntries(await Promise.all(texts));
  },
  async saveTexts(texts: Partial<Texts>): Promise<void> {
    for (const [name, text] of Object.entries(texts))
      await api(`/texts/${name}`, { method: 'PUT', body: { text } });
  },
};

export type TextProvider = DataProvider & typeof textMethods;
