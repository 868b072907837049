import type { Category } from '@motorcycle-parts/shared/catalogue/categories/category-schemas';
import { fold } from '@motorcycle-parts/shared/platform/text/fold';
import AddIcon from '@mui/icons-material/Add';
import { Box, Card, TextField } from '@mui/material';
import { type ReactElement, useState } from 'react';
import type { ShopResource } from '../../people/roles/resource.tsx';
import { DialogButton } from '../../platform/actions/DialogButton.tsx';
import { Page } from '../../platform/layout/Page.tsx';
import { Notice, OutOfDate, Pending } from '../../platform/layout/States.tsx';
import { SEARCH_PROPS } from '../../platform/lists/filters.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { CategoryDialog } from './CategoryDialogs.tsx';
import { CategoryRow } from './CategoryRow.tsx';
import { useCategories } from './use-categories.ts';

/** A tree of up to this many categories starts open. */
const FEW = 40;
const MOST_FOUND = 100;

/** The categories whose parents, and their parents, are all open. */
function unfolded(categories: Category[], isOpen: (id: string) => boolean): Category[] {
  const open = new Set<string | null>([null]);
  return categories.filter(({ _id, parentId }) => {
    if (open.has(parentId) && isOpen(_id)) open.add(_id);
    return open.has(parentId);
  });
}

function Tree({ categories }: { categories: Category[] }): ReactElement {
  const [words, setWords] = useState('');
  const [toggled, setToggled] = useState<Record<string, boolean>>({});
  const isOpen = (id: string): boolean => toggled[id] ?? categories.length <= FEW;
  const parents = new Set(categories.map(({ parentId }) => parentId));
  const wanted = fold(words.trim());
  const shown = wanted
    ? categories.filter(({ name }) => fold(name).includes(wanted)).slice(0, MOST_FOUND)
    : unfolded(categories, isOpen);

  return (
    <>
      <Box sx={{ p: { xs: 1.5, sm: 2 } }}>
        <TextField
          fullWidth
          type="search"
          slotProps={SEARCH_PROPS}
          label="Search"
          placeholder="A category’s name"
          value={words}
          onChange={({ target }) => setWords(target.value)}
        />
      </Box>
      {shown.length === 0 && <Notice title="Nothing matches" text="Try other words." />}
      <Box component="ul" aria-label="Categories" sx={{ m: 0, p: 0 }}>
        {shown.map((category) => (
          <CategoryRow
            key={category._id}
            category={category}
            isFound={wanted !== ''}
            isOpen={!wanted && parents.has(category._id) ? isOpen(category._id) : undefined}
            onToggle={() => setToggled({ ...toggled, [category._id]: !isOpen(category._id) })}
          />
        ))}
      </Box>
    </>
  );
}

function CategoryTree(): ReactElement {
  const { hasSamples } = useShop();
  const query = useCategories();
  const categories = query.data?.items;
  const add = (
    <DialogButton
      label="Add a category"
      variant="contained"
      startIcon={<AddIcon />}
      opens={<CategoryDialog />}
    />
  );
  return (
    <Page
      title="Categories"
      summary={hasSamples && 'Those that hold only samples go when the samples are removed.'}
      actions={add}
    >
      {categories && <OutOfDate query={query} />}
      <Card>
        {!categories && <Pending query={query} />}
        {categories?.length === 0 && (
          <Notice
            title="No categories yet"
            text="Give a part a category, such as “Brakes > Pads”, and it appears here."
          />
        )}
        {categories && categories.length > 0 && <Tree categories={categories} />}
      </Card>
    </Page>
  );
}

/** It has no menu entry: a button on the list of parts leads to it. */
export const categoryResource: ShopResource = {
  name: 'categories',
  label: 'Categories',
  list: CategoryTree,
  access: { list: 'parts.edit' },
};
