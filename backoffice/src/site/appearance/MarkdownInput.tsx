import PhotoIcon from '@mui/icons-material/AddPhotoAlternateOutlined';
import BoldIcon from '@mui/icons-material/FormatBold';
import ListIcon from '@mui/icons-material/FormatListBulleted';
import LinkIcon from '@mui/icons-material/Link';
import HeadingIcon from '@mui/icons-material/Title';
import { Box, IconButton, Stack } from '@mui/material';
import { type ReactElement, useRef } from 'react';
import { TextInput } from 'react-admin';
import { useFormContext } from 'react-hook-form';
import { PictureDrop } from '../../catalogue/images/PictureDrop.tsx';

const MARKS = [
  { label: 'Heading', Icon: HeadingIcon, mark: (text: string) => `\n## ${text || 'Heading'}\n` },
  {
    label: 'Bold',
    Icon: BoldIcon,
    mark: (text: string) => (text || 'bold words').replace(/\S(.*\S)?/g, '**$&**'),
  },
  { label: 'Link', Icon: LinkIcon, mark: (text: string) => `[${text || 'words to click'}](/parts)` },
  { label: 'List', Icon: ListIcon, mark: (text: string) => `\n${(text || 'item').replace(/^/gm, '- ')}\n` },
];

const slim = { '& > label': { minHeight: 0, p: 1, flexDirection: 'row' } };

/** A text in Markdown, with buttons that write its signs around the selected words. */
export function MarkdownInput({ source, minRows }: { source: string; minRows: number }): ReactElement {
  const { setValue } = useFormContext();
  const area = useRef<HTMLTextAreaElement>(null);

  function write(mark: (selected: string) => string): void {
    const input = area.current;
    if (!input) return;
    const { value, selectionStart, selectionEnd } = input;
    input.setRangeText(mark(value.slice(selectionStart, selectionEnd)), selectionStart, selectionEnd, 'end');
    setValue(source, input.value, { shouldDirty: true });
    input.focus();
  }

  return (
    <Stack sx={{ gap: 1, position: 'relative', ...slim }}>
      <Box sx={{ position: 'absolute', top: -10, right: 0, zIndex: 2 }}>
        {MARKS.map(({ label, Icon, mark }) => (
          <IconButton key={label} size="small" aria-label={label} title={label} onClick={() => write(mark)}>
            <Icon fontSize="small" />
          </IconButton>
        ))}
      </Box>
      <TextInput
        source={source}
        label="Text"
        multiline
        minRows={minRows}
        maxRows={24}
        slotProps={{ htmlInput: { ref: area } }}
        helperText="Markdown: an empty line starts a paragraph. HTML is shown as you type it."
      />
      <PictureDrop
        picture={<PhotoIcon color="action" fontSize="small" />}
        label="Insert a picture in the text"
        hint=""
        onUploaded={(url) => write((words) => `\n\n![${words}](${url})\n\n`)}
      />
    </Stack>
  );
}
