import { render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { useState } from 'react';
import { flushSync } from 'react-dom';
import { createMemoryRouter, RouterProvider } from 'react-router-dom';
import { expect, test } from 'vitest';
import { Context } from '../../../test/show.tsx';
import { Field } from './Field.tsx';
import { SaveBar } from './SaveBar.tsx';
import { SaveForm } from './SaveForm.tsx';

function Editor() {
  const [record, setRecord] = useState({ name: 'Cable' });
  const save = async ({ name }) => flushSync(() => setRecord({ name: name.trim() }));
  return (
    <SaveForm values={record} save={save}>
      <Field source="name" label="Name" />
      <SaveBar label="Save" />
    </SaveForm>
  );
}

test('nothing is unsaved after a save, even if the record is refreshed before it ends', async () => {
  render(
    <RouterProvider
      router={createMemoryRouter([
        {
          path: '*',
          element: (
            <Context>
              <Editor />
            </Context>
          ),
        },
      ])}
    />,
  );
  await userEvent.type(screen.getByLabelText('Name'), 's ');
  expect(screen.getByText('Unsaved changes')).toBeVisible();

  await userEvent.click(screen.getByText('Save'));

  await waitFor(() => expect(screen.queryByText('Unsaved changes')).toBeNull());
  expect(screen.getByLabelText('Name')).toHaveValue('Cables');
});
