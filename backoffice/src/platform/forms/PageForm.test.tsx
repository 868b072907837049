import { newPartSchema } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { ApiError } from '@motorcycle-parts/shared/platform/api/client';
import { screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { useState } from 'react';
import { TextInput } from 'react-admin';
import { flushSync } from 'react-dom';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { show } from '../../../test/show.tsx';
import { PageForm } from './PageForm.tsx';

function Editor() {
  const [record, setRecord] = useState({ name: 'Cable' });
  const save = async ({ name }) => flushSync(() => setRecord({ name: name.trim() }));
  return (
    <PageForm submit="Save" schema={z.object({ name: z.string() })} values={record} save={save}>
      <TextInput source="name" label="Name" />
    </PageForm>
  );
}

test('nothing is unsaved after a save, even if the record is refreshed before it ends', async () => {
  show(<Editor />);
  await userEvent.type(screen.getByLabelText('Name'), 's ');
  expect(screen.getByText('Unsaved changes')).toBeVisible();

  await userEvent.click(screen.getByText('Save'));

  await waitFor(() => expect(screen.queryByText('Unsaved changes')).toBeNull());
  expect(screen.getByLabelText('Name')).toHaveValue('Cables');
});

test('what is typed during a save stays, as unsaved', async () => {
  let finish;
  const save = vi.fn(
    () =>
      new Promise((resolve) => {
        finish = resolve;
      }),
  );
  show(
    <PageForm
      submit="Save"
      schema={z.object({ sku: z.string() })}
      values={{ sku: '' }}
      save={save}
      done="Saved"
    >
      <TextInput source="sku" label="SKU" />
    </PageForm>,
  );
  await userEvent.click(screen.getByText('Save'));
  await userEvent.type(screen.getByLabelText('SKU'), 'A1');
  finish();

  await screen.findByText('Saved');
  expect(save).toHaveBeenCalledWith({ sku: '' });
  expect(screen.getByLabelText('SKU')).toHaveValue('A1');
  expect(screen.getByText('Unsaved changes')).toBeVisible();
});

async function submit(source, typed, save = vi.fn()) {
  show(
    <PageForm
      submit="Save"
      schema={newPartSchema.pick({ [source]: true })}
      values={{ [source]: typed }}
      save={save}
    >
      <TextInput source={source} label="Field" />
    </PageForm>,
  );
  await userEvent.click(screen.getByText('Save'));
  return save;
}

test.each([
  ['price', ' ', 'Value is Required'],
  ['price', '1,299', 'Enter a number in digits, with a point before any decimals'],
  ['price', '-1', /^Must be /],
  ...['12,50', '1e2', '0x10', '$5'].map((typed) => ['price', typed, /^Enter a number in digits/]),
  ['maxqty', '1.5', 'Must be a whole number from 0 to 1000000'],
  ['sku', 'x'.repeat(101), /at most \d+ characters/],
])('the shared schema refuses %s typed as "%s", under its input', async (source, typed, message) => {
  const save = await submit(source, typed);
  await waitFor(() => expect(screen.getByLabelText('Field')).toHaveAccessibleDescription(message));
  expect(save).not.toHaveBeenCalled();
});

test('a typed number is sent as a number, and the server’s refusal of it shows under its input', async () => {
  const refusal = new ApiError(400, 'invalid_input', 'price must have at most 2 decimals.');
  const save = await submit('price', '12.505', vi.fn().mockRejectedValue(refusal));
  await waitFor(() =>
    expect(screen.getByLabelText('Field')).toHaveAccessibleDescription('Must have at most 2 decimals.'),
  );
  expect(save).toHaveBeenCalledWith({ price: 12.505 });
});
