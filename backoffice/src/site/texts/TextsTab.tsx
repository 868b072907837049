import { TEXT_PAGES } from '@motorcycle-parts/shared/site/texts/text-pages';
import { textNameField, textSchema } from '@motorcycle-parts/shared/site/texts/text-schemas';
import { Link as MuiLink } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { TextInput, useDataProvider } from 'react-admin';
import { z } from 'zod';
import { changedFields } from '../../platform/api/data-provider.ts';
import { PageForm } from '../../platform/forms/PageForm.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { Pending } from '../../platform/layout/States.tsx';

const textsSchema = z.record(textNameField, textSchema.shape.text);

export function TextsTab(): ReactElement {
  const provider = useDataProvider();
  const read = async (id: string): Promise<[string, string]> => [
    id,
    (await provider.getOne('texts', { id })).data.text,
  ];
  const query = useQuery({
    queryKey: ['texts'],
    queryFn: async () => Object.fromEntries(await Promise.all(Object.keys(TEXT_PAGES).map(read))),
  });
  const stored = query.data;
  if (!stored) return <Pending query={query} />;

  async function save(texts: object): Promise<void> {
    for (const [id, text] of Object.entries(changedFields(texts, stored ?? {})))
      await provider.update('texts', { id, data: { text }, previousData: undefined });
  }

  return (
    <PageForm submit="Save pages" schema={textsSchema} values={stored} save={save} done="Pages saved">
      <Section
        title="Contact and policies"
        hint="Three pages of the shop, in your own words. They are plain text."
      >
        {Object.entries(TEXT_PAGES).map(([name, label]) => (
          <div key={name}>
            <TextInput source={name} label={label} multiline minRows={5} />
            <MuiLink href={`/${name}`} target="_blank" variant="body2">
              View /{name}
            </MuiLink>
          </div>
        ))}
      </Section>
    </PageForm>
  );
}
