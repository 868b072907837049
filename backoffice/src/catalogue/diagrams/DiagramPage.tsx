import { spotsIn, withSpots } from '@motorcycle-parts/shared/catalogue/diagrams/diagram-list';
import {
  type Diagram,
  type NewDiagram,
  newDiagramSchema,
} from '@motorcycle-parts/shared/catalogue/diagrams/diagram-schemas';
import { ApiError } from '@motorcycle-parts/shared/platform/api/client';
import { keyOf } from '@motorcycle-parts/shared/platform/text/fold';
import { Button, Dialog, DialogActions, DialogContent, DialogTitle } from '@mui/material';
import { type ReactElement, useRef, useState } from 'react';
import { useDataProvider } from 'react-admin';
import { ActionButton } from '../../platform/actions/ActionButton.tsx';
import { DeleteButton, ViewInShopButton } from '../../platform/actions/RecordButtons.tsx';
import { changedFields, type Row } from '../../platform/api/data-provider.ts';
import { SAMPLE_SUMMARY } from '../../platform/display/Text.tsx';
import { PageForm } from '../../platform/forms/PageForm.tsx';
import { Page } from '../../platform/layout/Page.tsx';
import { EditRecord } from '../../platform/records/RecordPage.tsx';
import { DiagramInputs } from './DiagramInputs.tsx';
import type { Size } from './Stage.tsx';

export const ALL_DIAGRAMS = { to: '/diagrams', label: 'All diagrams' };

/** The lists are JSON, so that the form compares each as one value. */
const EMPTY = { name: '', image: '', note: '', hidden: false, fitment: '[]', items: '[]', pasted: '' };

type Values = typeof EMPTY;

function valuesOf({ name, image, note, hidden, fitment, items }: Diagram): Values {
  const gathered = withSpots(items, spotsIn(items));
  return {
    ...EMPTY,
    name,
    image,
    note,
    hidden,
    fitment: JSON.stringify(fitment),
    items: JSON.stringify(gathered),
  };
}

function requestOf({ pasted, fitment, items, ...values }: Values, size?: Size): object {
  return { ...values, ...size, fitment: JSON.parse(fitment), items: JSON.parse(items) };
}

const FORM = { schema: newDiagramSchema, names: { name: 'Name', image: 'A picture' } };

export function DeleteDiagram({
  diagram,
  inList,
}: {
  diagram: Pick<Diagram, '_id' | 'name'>;
  inList?: boolean;
}): ReactElement {
  return (
    <DeleteButton
      inList={inList}
      id={diagram._id}
      what={`the diagram ${diagram.name}`}
      consequence="Its list and spots cannot be brought back. The parts in it stay."
    />
  );
}

export function NewDiagramPage(): ReactElement {
  // The server measures only the pictures in its own folder.
  const [size, setSize] = useState<Size>();
  return (
    <Page title="New diagram" parent={ALL_DIAGRAMS}>
      <PageForm
        {...FORM}
        submit="Add diagram"
        values={EMPTY}
        transform={(values) => requestOf(values, size)}
        create="diagrams"
        once={({ name }) => ['diagram', keyOf(name)]}
        done="Diagram added"
        next={({ id }) => `/diagrams/${id}`}
      >
        <DiagramInputs saved={[]} onMeasured={setSize} />
      </PageForm>
    </Page>
  );
}

/** It works on the diagram as it was opened or last saved, whatever a refresh brings, so that a rival's save is noticed. */
function Editor({ opened, reopen }: { opened: Diagram; reopen: (diagram: Diagram) => void }): ReactElement {
  const provider = useDataProvider();
  const [diagram, setDiagram] = useState(opened);
  const [size, setSize] = useState<Size>();
  const [isStale, setStale] = useState(false);
  const overrides = useRef(false);
  const page = useRef<HTMLDivElement>(null);
  const { _id: id, version } = diagram;

  async function save(body: NewDiagram): Promise<Diagram> {
    const changes = changedFields(body, requestOf(valuesOf(diagram)));
    const data = {
      ...changes,
      ...((changes.image || !diagram.width) && size),
      ifVersion: overrides.current ? undefined : version,
    };
    overrides.current = false;
    return (await provider.update<Row<Diagram>>('diagrams', { id, data, previousData: undefined })).data;
  }

  function saveAnyway(): void {
    overrides.current = true;
    setStale(false);
    page.current?.closest('form')?.requestSubmit();
  }

  const actions = (
    <>
      {!diagram.hidden && <ViewInShopButton href={`/diagrams/${encodeURIComponent(diagram.slug)}`} />}
      <DeleteDiagram diagram={diagram} />
    </>
  );
  return (
    <PageForm
      {...FORM}
      submit="Save changes"
      values={valuesOf(diagram)}
      transform={requestOf}
      save={save}
      onSuccess={setDiagram}
      onError={(error) => setStale(error instanceof ApiError && error.code === 'diagram_changed')}
      done="Diagram saved"
    >
      <Page
        title={diagram.name}
        parent={ALL_DIAGRAMS}
        summary={diagram.sample && SAMPLE_SUMMARY}
        actions={actions}
      >
        <div ref={page}>
          <DiagramInputs saved={diagram.items} onMeasured={setSize} />
        </div>
      </Page>
      <Dialog open={isStale} maxWidth="sm" onClose={() => setStale(false)}>
        <DialogTitle>This diagram has changed meanwhile</DialogTitle>
        <DialogContent>
          Someone else, or an import, saved it after you opened it. Your work is still here, unsaved. If you
          save it, what you changed replaces theirs: the list with its spots counts as one thing, and so do
          the bikes.
        </DialogContent>
        <DialogActions sx={{ flexWrap: 'wrap', rowGap: 1 }}>
          <Button onClick={() => setStale(false)}>Go back</Button>
          <ActionButton
            label="Drop mine, and load theirs"
            save={async () => reopen((await provider.getOne<Row<Diagram>>('diagrams', { id })).data)}
          />
          <Button variant="contained" onClick={saveAnyway}>
            Save mine
          </Button>
        </DialogActions>
      </Dialog>
    </PageForm>
  );
}

function Reopenable({ diagram }: { diagram: Diagram }): ReactElement {
  const [opened, reopen] = useState(diagram);
  return <Editor key={opened.version} opened={opened} reopen={reopen} />;
}

export function EditDiagramPage(): ReactElement {
  return (
    <EditRecord<Diagram> waiting={{ title: 'Diagram', parent: ALL_DIAGRAMS }}>
      {(diagram) => <Reopenable diagram={diagram} />}
    </EditRecord>
  );
}
