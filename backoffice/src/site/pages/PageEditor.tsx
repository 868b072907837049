import { ApiError } from '@motorcycle-parts/shared/platform/api/client';
import type { PageKind } from '@motorcycle-parts/shared/site/pages/page-address';
import {
  newPageSchema,
  pageEditSchema,
  type Page as Written,
} from '@motorcycle-parts/shared/site/pages/page-schemas';
import { type ReactElement, type ReactNode, useRef } from 'react';
import { BooleanInput, DateInput, type RaRecord, TextInput } from 'react-admin';
import { useSearchParams } from 'react-router-dom';
import { DeleteButton, ViewInShopButton } from '../../platform/actions/RecordButtons.tsx';
import { InputRow } from '../../platform/forms/inputs.tsx';
import { PageForm } from '../../platform/forms/PageForm.tsx';
import { Page } from '../../platform/layout/Page.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { EditRecord } from '../../platform/records/RecordPage.tsx';
import { MarkdownInput } from '../appearance/MarkdownInput.tsx';
import { SitePictureInput } from '../appearance/SitePictureInput.tsx';
import { WithPreview } from '../rendering/Preview.tsx';
import { RenderProblem } from '../rendering/RenderProblem.tsx';

const ALL_PAGES = { to: '/pages', label: 'All pages' };
const BLANK = { title: '', slug: '', body: '', hidden: false, picture: '', topic: '', date: '' };

export function DeletePage({ page, inList }: { page: Written; inList?: boolean }): ReactNode {
  const consequence = 'It cannot be brought back. Links to it in your menus stay until you remove them.';
  return (
    page.kind !== 'policy' && (
      <DeleteButton inList={inList} id={page._id} what={`“${page.title}”`} consequence={consequence} />
    )
  );
}

function PageInputs({ kind }: { kind: PageKind }): ReactElement {
  const folder = kind === 'article' ? '/blogs/' : '/pages/';
  return (
    <WithPreview of={(page) => ({ page: { ...page, kind, title: page.title || 'Title' } })}>
      <RenderProblem />
      <Section title="Words">
        <TextInput source="title" label="Title" />
        <MarkdownInput source="body" minRows={10} />
      </Section>
      {kind !== 'policy' && (
        <Section title="Details">
          <SitePictureInput
            source="picture"
            noun="lead picture"
            hint="Above the text, and where a link to it is shared"
          />
          {kind === 'article' && (
            <InputRow>
              <TextInput source="topic" label="Topic (optional)" />
              <DateInput source="date" label="Date" />
            </InputRow>
          )}
          <TextInput
            source="slug"
            label="Address"
            helperText={`It follows ${folder}. Left empty, it is made from the title.`}
          />
          <BooleanInput source="hidden" label="Keep it as a draft" />
        </Section>
      )}
    </WithPreview>
  );
}

/** react-admin's DateInput gives null for an empty date. */
function withDate<Values extends { date: string | null }>(values: Values): Values {
  return { ...values, date: values.date ?? '' };
}

export function NewPage(): ReactElement {
  const kind = useSearchParams()[0].get('kind') === 'article' ? 'article' : 'page';
  // Swedish writes dates in ISO order.
  const date = kind === 'article' ? new Date().toLocaleDateString('sv') : '';
  return (
    <Page title={`New ${kind}`} parent={ALL_PAGES}>
      <PageForm
        submit={`Save ${kind}`}
        schema={newPageSchema}
        values={{ ...BLANK, kind, date }}
        transform={withDate}
        create="pages"
        done="Saved"
        next={({ id }: RaRecord) => `/pages/${id}`}
      >
        <PageInputs kind={kind} />
      </PageForm>
    </Page>
  );
}

function Editor({ page }: { page: Written }): ReactElement {
  const { kind, title, slug, body, hidden, picture, topic, date } = page;
  // The record is refreshed while she types, so the version that she started from is kept apart.
  const seen = useRef<number | undefined>(page.version);
  const actions = (
    <>
      {!hidden && <ViewInShopButton href={page.address} />}
      <DeletePage page={page} />
    </>
  );
  return (
    <PageForm
      submit="Save changes"
      schema={pageEditSchema}
      values={{ title, slug, body, hidden, picture, topic, date }}
      transform={(values) => ({ ...withDate(values), ifVersion: seen.current })}
      update={`pages/${page._id}`}
      onSuccess={({ version }: Written) => {
        seen.current = version;
      }}
      onError={(error) => {
        // Once she has been told, saving again replaces the other's text.
        if (error instanceof ApiError && error.code === 'page_changed') seen.current = undefined;
      }}
      done="Saved"
    >
      <Page title={title} parent={ALL_PAGES} actions={actions}>
        <PageInputs kind={kind} />
      </Page>
    </PageForm>
  );
}

export function EditPage(): ReactElement {
  return (
    <EditRecord<Written> waiting={{ title: 'Page', parent: ALL_PAGES }}>
      {(page) => <Editor page={page} />}
    </EditRecord>
  );
}
