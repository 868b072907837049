import {
  type SectionName,
  type Sections,
  withHiddenSections,
} from '@motorcycle-parts/shared/site/home/home-settings';
import ExpandIcon from '@mui/icons-material/ExpandMore';
import { Box, ButtonBase, Stack, Switch } from '@mui/material';
import { type ReactElement, useState } from 'react';
import { useController } from 'react-hook-form';
import { Detail } from '../../platform/display/Text.tsx';
import { MoveButtons } from '../../platform/forms/MoveButtons.tsx';
import { SettingsForm } from '../../platform/forms/SettingsForm.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { WithPreview } from '../rendering/Preview.tsx';
import { PresetOffer } from './PresetOffer.tsx';
import { SECTIONS } from './SectionInputs.tsx';

interface Props {
  open: SectionName | undefined;
  onOpen: (name: SectionName | undefined) => void;
}

const list = { m: 0, p: 0, listStyle: 'none', '& > li': { borderTop: 1, borderColor: 'divider' } };
const opened = { gap: 2, mb: 2, p: 2, borderRadius: 1, bgcolor: 'background.default' };
const opener = {
  flex: 1,
  justifyContent: 'space-between',
  gap: 1,
  py: 1,
  font: 'inherit',
  textAlign: 'left',
};

function SectionList({ open, onOpen }: Props): ReactElement {
  const { field } = useController<{ homeSections: Sections }, 'homeSections'>({ name: 'homeSections' });
  const sections = field.value;
  const onShow = sections.filter(({ shown }) => shown);

  /** A move is among the sections on show, so hidden ones in between cost no clicks. */
  function swap(one: Sections[number], other = one): void {
    field.onChange(sections.map((each) => (each === one ? other : each === other ? one : each)));
  }

  function row(section: Sections[number]): ReactElement {
    const { name, shown } = section;
    const { label, text, inputs } = SECTIONS[name];
    const isOpen = name === open;
    const toggle = (): void =>
      field.onChange(sections.map((each) => (each === section ? { name, shown: !shown } : each)));
    return (
      <li key={name}>
        <Stack direction="row" sx={{ alignItems: 'center', gap: 0.5 }}>
          <Switch
            edge="start"
            checked={shown}
            onChange={toggle}
            slotProps={{ input: { role: 'switch', 'aria-label': `Show ${label}` } }}
          />
          <ButtonBase aria-expanded={isOpen} onClick={() => onOpen(isOpen ? undefined : name)} sx={opener}>
            <span>
              <strong>{label}</strong>
              <Detail>{text}</Detail>
            </span>
            <ExpandIcon color="action" sx={{ rotate: isOpen ? '180deg' : 'none' }} />
          </ButtonBase>
          <Box sx={{ display: 'flex', visibility: shown ? 'visible' : 'hidden' }}>
            <MoveButtons
              name={label}
              index={onShow.indexOf(section)}
              total={onShow.length}
              onMove={(to) => swap(section, onShow[to])}
            />
          </Box>
        </Stack>
        {isOpen && <Stack sx={opened}>{inputs}</Stack>}
      </li>
    );
  }

  return (
    <Box component="ul" sx={list}>
      {sections.map(row)}
    </Box>
  );
}

export function HomeTab(): ReactElement {
  const { home, homeSections, figures } = useShop();
  const [open, setOpen] = useState<SectionName>();
  return (
    <>
      <PresetOffer />
      <SettingsForm values={{ home, homeSections: withHiddenSections(homeSections), figures }}>
        <WithPreview of={(settings) => ({ settings })} anchor={open === 'topParts' ? 'top-parts' : open}>
          <Section title="Sections" hint="Switch them on or off, move them, and open one to edit it.">
            <SectionList open={open} onOpen={setOpen} />
          </Section>
        </WithPreview>
      </SettingsForm>
    </>
  );
}
