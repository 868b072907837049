import { api } from '@motorcycle-parts/shared/platform/api/client';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { TEXT_PAGES, type TextName } from '@motorcycle-parts/shared/site/texts/text-pages';
import type { PageText } from '@motorcycle-parts/shared/site/texts/text-schemas';
import Link from '@mui/material/Link';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useDone } from '../../platform/actions/use-done.ts';
import { changedFields } from '../../platform/api/changed-fields.ts';
import { Field } from '../../platform/forms/Field.tsx';
import { SaveBar } from '../../platform/forms/SaveBar.tsx';
import { SaveForm } from '../../platform/forms/SaveForm.tsx';
import { atMost } from '../../platform/forms/validators.ts';
import { Section } from '../../platform/layout/Section.tsx';
import { Pending } from '../../platform/layout/States.tsx';

type Texts = Record<TextName, string>;

async function readTexts(): Promise<Texts> {
  const texts = Object.keys(TEXT_PAGES).map(async (name) => [
    name,
    (await api<PageText>(`/texts/${name}`)).text,
  ]);
  return Object.fromEntries(await Promise.all(texts));
}

export function TextsTab(): ReactElement {
  const query = useQuery({ queryKey: ['texts'], queryFn: readTexts });
  const done = useDone();
  if (!query.data) return <Pending query={query} />;

  async function save(texts: Texts): Promise<void> {
    for (const [name, text] of Object.entries(changedFields(texts, query.data ?? {}))) {
      await api(`/texts/${name}`, { method: 'PUT', body: { text } });
    }
    await done('Pages saved');
  }

  return (
    <SaveForm values={query.data} save={save}>
      <Section
        title="Contact and policies"
        hint="Three pages of the shop, in your own words. They are plain text."
      >
        {Object.entries(TEXT_PAGES).map(([name, label]) => (
          <div key={name}>
            <Field source={name} label={label} multiline minRows={5} validate={atMost(LIMITS.pageText)} />
            <Link href={`/${name}`} target="_blank" variant="body2" sx={{ display: 'inline-block', mt: 0.5 }}>
              View /{name}
            </Link>
          </div>
        ))}
      </Section>
      <SaveBar label="Save pages" />
    </SaveForm>
  );
}
