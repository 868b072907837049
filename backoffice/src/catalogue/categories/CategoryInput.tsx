import { joinPath } from '@motorcycle-parts/shared/catalogue/categories/category-path';
import { type ReactElement, useId } from 'react';
import { TextInput, type TextInputProps } from 'react-admin';
import { useCategories } from './use-categories.ts';

/** People leave out the spaces around the sign, which the shop needs to tell levels apart. */
function spaceLevels(text: string): string {
  return text.replace(/(\p{L}) ?>(\p{L})/gu, '$1 > $2');
}

/** A category's path as text. The browser suggests the paths that exist, and any other makes a new category. */
export function CategoryInput(props: TextInputProps): ReactElement {
  const listId = useId();
  const categories = useCategories().data?.items ?? [];
  return (
    <>
      <TextInput
        parse={spaceLevels}
        autoComplete="off"
        slotProps={{ htmlInput: { list: listId } }}
        {...props}
      />
      <datalist id={listId}>
        {categories.map(({ _id, path }) => (
          <option key={_id} value={joinPath(path)} />
        ))}
      </datalist>
    </>
  );
}
