import { joinPath } from '@motorcycle-parts/shared/catalogue/categories/category-path';
import type { ReactElement } from 'react';
import type { TextInputProps } from 'react-admin';
import { SuggestInput } from '../../platform/forms/inputs.tsx';
import { useCategories } from './use-categories.ts';

/** People leave out the spaces around the sign, which the shop needs to tell levels apart. */
function spaceLevels(text: string): string {
  return text.replace(/(\p{L}) ?>(\p{L})/gu, '$1 > $2');
}

/** A category's path as text. The browser suggests the paths that exist, and any other makes a new category. */
export function CategoryInput(props: TextInputProps): ReactElement {
  const categories = useCategories().data?.items ?? [];
  const paths = categories.map(({ path }) => ({ value: joinPath(path) }));
  return <SuggestInput parse={spaceLevels} suggestions={paths} {...props} />;
}
