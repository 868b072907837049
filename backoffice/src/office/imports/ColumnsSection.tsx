import { FIELD_LABELS, FIELDS, type Field } from '@motorcycle-parts/shared/office/imports/import-fields';
import type { ColumnChoice, Import, Layout } from '@motorcycle-parts/shared/office/imports/import-schemas';
import { Box, Button, MenuItem, Stack, TextField } from '@mui/material';
import { type ReactElement, useState } from 'react';
import { Clamp } from '../../platform/display/Clamp.tsx';
import { Detail } from '../../platform/display/Detail.tsx';
import { counted } from '../../platform/display/figures.ts';
import { Section, Wrap } from '../../platform/layout/Section.tsx';
import { ReadingOptions } from './ReadingOptions.tsx';
import { useImportSteps, withColumns } from './use-import-steps.ts';

type Column = Layout['columns'][number];

/** With more columns than this, the unused ones are folded away. */
const ALWAYS_SHOWN = 10;

const CONSULTED = 'consulted';

/**
 * The choices that give `field` to the column `changed`. They name every column of its old field and of its new one,
 * because other numbers can come from several columns.
 */
function choicesAfter(columns: Column[], changed: Column, field: Field | null): ColumnChoice[] {
  const others = columns.filter((column) => column.field === 'numbers' && column.name !== changed.name);
  const choices = [changed.field, field].flatMap((each): ColumnChoice | ColumnChoice[] => {
    if (!each) return [];
    const holders = [...(each === 'numbers' ? others : []), ...(each === field ? [changed] : [])];
    return holders.length > 0
      ? holders.map(({ name }) => ({ field: each, column: name }))
      : { field: each, column: '' };
  });
  return field ? choices : [...choices, { field: null, column: changed.name }];
}

export function ColumnsSection({ record }: { record: Import }): ReactElement {
  const { layouts, answers, status } = record;
  const { preview, isPending } = useImportSteps(record);
  const [showsAll, setShowsAll] = useState(false);
  const isFixed = status === 'applying' || status === 'done' || isPending;
  const named = new Map(layouts.flatMap(({ columns }) => columns).map((column) => [column.name, column]));
  const columns = [...named.values()].filter(({ field, sample }) => field || sample);
  const shown = showsAll || columns.length <= ALWAYS_SHOWN ? columns : columns.filter(({ field }) => field);
  const formats = [...new Set(layouts.map(({ format }) => format))].join(', ');
  const remembered = layouts.some((layout) => layout.remembered)
    ? ' Your choices for the last file like this are used.'
    : '';

  function columnRow(column: Column): ReactElement {
    const { name, sample, field, consulted } = column;
    const choose = (chosen: string): void =>
      preview(withColumns(answers, choicesAfter(columns, column, (chosen as Field) || null)));
    return (
      <Wrap key={name}>
        <Box sx={{ flex: 1, minWidth: 0, typography: 'body2', fontWeight: 600 }}>
          <Clamp lines={1}>{name}</Clamp>
          <Detail>
            <Clamp lines={1}>{sample || 'Empty'}</Clamp>
          </Detail>
        </Box>
        <TextField
          select
          value={field ?? (consulted ? CONSULTED : '')}
          disabled={isFixed}
          onChange={({ target }) => choose(target.value)}
          slotProps={{
            select: { displayEmpty: true, SelectDisplayProps: { 'aria-label': `Column ${name}` } },
          }}
          sx={{
            width: 156,
            '& .MuiInputBase-root': { fontSize: '0.9375rem', color: field ? undefined : 'text.secondary' },
          }}
        >
          <MenuItem value="">Not imported</MenuItem>
          {consulted && <MenuItem value={CONSULTED}>Also read</MenuItem>}
          {FIELDS.map((each) => (
            <MenuItem key={each} value={each}>
              {FIELD_LABELS[each]}
            </MenuItem>
          ))}
        </TextField>
      </Wrap>
    );
  }

  return (
    <Section title="Columns" hint={`Read as: ${formats}.${remembered}`}>
      <Stack sx={{ gap: 1.25 }}>{shown.map(columnRow)}</Stack>
      {shown.length < columns.length && (
        <Button
          size="small"
          variant="text"
          color="primary"
          onClick={() => setShowsAll(true)}
          sx={{ alignSelf: 'flex-start', ml: -0.5 }}
        >
          Show {counted(columns.length - shown.length, 'other column')}
        </Button>
      )}
      {!isFixed && <ReadingOptions record={record} preview={preview} />}
    </Section>
  );
}
