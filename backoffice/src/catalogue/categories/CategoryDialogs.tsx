import { joinPath } from '@motorcycle-parts/shared/catalogue/categories/category-path';
import {
  type Category,
  categoryMergeSchema,
  newCategorySchema,
} from '@motorcycle-parts/shared/catalogue/categories/category-schemas';
import { counted } from '@motorcycle-parts/shared/platform/locale/locale';
import { Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { TextInput, useDataProvider } from 'react-admin';
import { Detail } from '../../platform/display/Text.tsx';
import { FormDialog } from '../../platform/forms/FormDialog.tsx';
import { PictureInput } from '../images/PictureInput.tsx';
import { useCategories } from './use-categories.ts';

export function partsIn({ count, hiddenCount = 0 }: Category): number {
  return count + hiddenCount;
}

type SelectProps = { source: string; label: string; emptyText: string; outside?: Category };

/** Chooses a category, other than `outside` and those below it. */
function CategorySelect({ outside, emptyText, ...input }: SelectProps): ReactElement {
  const isInside = ({ address }: Category): boolean => `${address}/`.startsWith(`${outside?.address}/`);
  const choices = useCategories().data?.items.filter((category) => !isInside(category));
  return (
    <TextInput select slotProps={{ select: { native: true } }} {...input}>
      <option value="">{emptyText}</option>
      {choices?.map(({ _id, path }) => (
        <option key={_id} value={_id}>
          {joinPath(path)}
        </option>
      ))}
    </TextInput>
  );
}

/** Adds a category, or changes the one that is given. */
export function CategoryDialog({ category }: { category?: Category }): ReactElement {
  const provider = useDataProvider();
  const { _id: id, name = '', parentId, description = '', img = '' } = category ?? {};
  const values = { name, parentId: parentId ?? '', description, img };
  return (
    <FormDialog
      wide
      title={category ? `Edit ${name}` : 'Add a category'}
      submit={category ? 'Save changes' : 'Add category'}
      schema={newCategorySchema}
      names={{ name: 'Name' }}
      values={values}
      // Only what she has changed is sent, so that someone else's change to another field stays.
      save={async (data) =>
        id
          ? provider.update('categories', { id, data, previousData: category })
          : provider.create('categories', { data })
      }
      done="Category saved"
    >
      <Stack sx={{ gap: 2 }}>
        <TextInput autoFocus source="name" helperText={category && 'Links to its old address keep working'} />
        <CategorySelect
          source="parentId"
          label="Inside"
          emptyText="Nothing: it is at the top"
          outside={category}
        />
        <TextInput source="description" label="Description (optional)" multiline minRows={2} maxRows={10} />
        <PictureInput />
        <Detail>Without a picture of its own, it shows one of its parts.</Detail>
      </Stack>
    </FormDialog>
  );
}

export function MergeDialog({ category }: { category: Category }): ReactElement {
  return (
    <FormDialog
      wide
      title={`Merge ${category.name}`}
      submit="Merge"
      schema={categoryMergeSchema}
      names={{ into: 'A category' }}
      values={{ into: '' }}
      create={`categories/${category._id}/merge`}
      done="Categories merged"
    >
      <Stack sx={{ gap: 2 }}>
        <CategorySelect source="into" label="Into" emptyText="Choose a category" outside={category} />
        <Typography>
          That category takes over its {counted(partsIn(category), 'part')}, its subcategories and its
          address, and “{category.name}” is removed. This cannot be undone.
        </Typography>
      </Stack>
    </FormDialog>
  );
}
