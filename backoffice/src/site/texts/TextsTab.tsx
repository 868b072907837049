import { TEXT_PAGES } from '@motorcycle-parts/shared/site/texts/text-pages';
import { textNameField, textSchema } from '@motorcycle-parts/shared/site/texts/text-schemas';
import { Link as MuiLink } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { TextInput, useDataProvider } from 'react-admin';
import { z } from 'zod';
import { changedFields } from '../../platform/api/changed-fields.ts';
import { PageForm } from '../../platform/forms/PageForm.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { Pending } from '../../platform/layout/States.tsx';
import type { TextProvider } from './text-provider.ts';

const textsSchema = z.record(textNameField, textSchema.shape.text);

export function TextsTab(): ReactElement {
  const provider = useDataProvider<TextProvider>();
  const query = useQuery({ queryKey: ['texts'], queryFn: () => provider.getTexts() });
  const stored = query.data;
  if (!stored) return <Pending query={query} />;

  return (
    <PageForm
      submit="Save pages"
      schema={textsSchema}
      values={stored}
      save={(texts) => provider.saveTexts(changedFields(texts, stored))}
      done="Pages saved"
    >
      <Section
        title="Contact and policies"
        hint="Three pages of the shop, in your own words. They are plain text."
      >
        {Object.entries(TEXT_PAGES).map(([name, label]) => (
          <div key={name}>
            <TextInput source={name} label={label} multiline minRows={5} />
            <MuiLink
              href={`/${name}`}
              target="_blank"
              variant="body2"
              sx={{ display: 'inline-block', mt: 0.5 }}
            >
              View /{name}
            </MuiLink>
          </div>
        ))}
      </Section>
    </PageForm>
  );
}
