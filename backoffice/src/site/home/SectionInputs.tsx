import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import type { Settings } from '@motorcycle-parts/shared/settings';
import type { SectionName } from '@motorcycle-parts/shared/site/home/home-settings';
import { Box } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { TextInput } from 'react-admin';
import { GroupsInput } from '../../platform/forms/GroupsInput.tsx';
import { InputRow, NativeSelectInput } from '../../platform/forms/inputs.tsx';
import { MarkdownInput } from '../appearance/MarkdownInput.tsx';
import { SitePictureInput } from '../appearance/SitePictureInput.tsx';
import { LinkInput } from '../menus/LinkInput.tsx';

const TRENDS: Record<Settings['figures'][number]['trend'], string> = { none: 'None', up: 'Up', down: 'Down' };
const CARD = { title: '', text: '', picture: '', link: '' };
const NONE = 'There are none, so the section is left out.';

const heading = (name: SectionName): ReactElement => (
  <TextInput source={`home.${name}.title`} label="Heading" />
);

const cardInputs = (
  <>
    <TextInput source="title" label="Title" />
    <TextInput source="text" label="Text" />
    <SitePictureInput required source="picture" noun="picture" hint="Best about 4 wide to 3 high" />
    <LinkInput source="link" />
  </>
);

const slides = (
  <GroupsInput
    ordered
    source="home.carousel.slides"
    noun="slide"
    max={LIMITS.homeCards}
    blank={() => ({ ...CARD, topic: '', button: 'Shop now', link: '/parts' })}
    none={NONE}
  >
    {cardInputs}
    <InputRow min={130}>
      <TextInput source="topic" label="Above the title" />
      <TextInput source="button" label="Button" />
    </InputRow>
  </GroupsInput>
);

function cards(name: 'collections' | 'topParts'): ReactElement {
  return (
    <>
      <InputRow min={130}>
        {heading(name)}
        <TextInput source={`home.${name}.button`} label="Buttons" />
      </InputRow>
      <GroupsInput
        ordered
        source={`home.${name}.cards`}
        noun="card"
        max={LIMITS.homeCards}
        blank={() => CARD}
        none={NONE}
      >
        {cardInputs}
      </GroupsInput>
    </>
  );
}

function figure(place: number): ReactElement {
  return (
    <Box
      key={place}
      role="group"
      aria-label={`Figure ${place + 1}`}
      sx={{ pt: 2, borderTop: 1, borderColor: 'divider' }}
    >
      <InputRow min={140}>
        <TextInput source={`figures.${place}.label`} label="Label" />
        <TextInput source={`figures.${place}.value`} label="Value" />
        <NativeSelectInput source={`figures.${place}.trend`} label="Trend" choices={TRENDS} />
        <TextInput source={`figures.${place}.change`} label="Change (optional)" />
      </InputRow>
    </Box>
  );
}

/** What the owner calls each section, what it shows, and its inputs. */
export const SECTIONS: Record<SectionName, { label: string; text: string; inputs: ReactNode }> = {
  carousel: { label: 'Slides', text: 'Large pictures, one at a time', inputs: slides },
  parts: { label: 'All parts', text: 'The whole catalogue, 48 at a time', inputs: heading('parts') },
  summary: {
    label: 'Figures',
    text: 'Three numbers, as you type them',
    inputs: (
      <>
        {heading('summary')}
        {[0, 1, 2].map(figure)}
      </>
    ),
  },
  reviews: { label: 'Reviews', text: 'What customers have written', inputs: heading('reviews') },
  collections: {
    label: 'Large cards',
    text: 'Large pictures with a link each',
    inputs: cards('collections'),
  },
  topParts: { label: 'Small cards', text: 'Small pictures with a link each', inputs: cards('topParts') },
  finder: {
    label: 'Bike picker',
    text: 'Make, model and year',
    inputs: (
      <>
        {heading('finder')}
        <TextInput source="home.finder.text" label="Text" />
        <SitePictureInput
          source="home.finder.picture"
          noun="background"
          hint="A wide photograph, in place of your colour"
        />
      </>
    ),
  },
  categories: { label: 'Categories', text: 'Your twelve largest', inputs: heading('categories') },
  brands: { label: 'Brands', text: 'Your twelve largest', inputs: heading('brands') },
  row: {
    label: 'Row of parts',
    text: 'Four that are in stock',
    inputs: (
      <>
        {heading('row')}
        <TextInput
          source="home.row.search"
          label="Found by searching for"
          helperText="Leave it empty for your newest parts."
        />
      </>
    ),
  },
  story: {
    label: 'Your own text',
    text: 'Left out while it is empty',
    inputs: (
      <>
        {heading('story')}
        <MarkdownInput source="home.story.body" minRows={5} />
        <SitePictureInput source="home.story.picture" noun="picture" hint="Beside the text" />
      </>
    ),
  },
};
