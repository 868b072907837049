import {
  FIELD_LABELS,
  type Field,
  fieldsOffered,
  REPEATED_FIELDS,
} from '@motorcycle-parts/shared/office/imports/import-fields';
import type { ColumnChoice, Import, Layout } from '@motorcycle-parts/shared/office/imports/import-schemas';
import { counted } from '@motorcycle-parts/shared/platform/locale/locale';
import { Box, Button, MenuItem, TextField } from '@mui/material';
import { type ReactElement, useState } from 'react';
import { Entries, type Entry } from '../../platform/display/Entries.tsx';
import { Clamp, Detail } from '../../platform/display/Text.tsx';
import { Panel, Section } from '../../platform/layout/Section.tsx';
import { ReadingOptions } from './ReadingOptions.tsx';
import { useImportSteps, withColumns } from './use-import-steps.ts';

type Column = Layout['columns'][number];

/** With more columns than this, the unused ones are folded away. */
const ALWAYS_SHOWN = 10;

const CONSULTED = 'consulted';

/**
 * The choices that give `field` to the column `changed`. They name every column of its old field and of its new one,
 * because some fields can come from several columns.
 */
function choicesAfter(columns: Column[], changed: Column, field: Field | null): ColumnChoice[] {
  const choices = [changed.field, field].flatMap((each): ColumnChoice | ColumnChoice[] => {
    if (!each) return [];
    const others = columns.filter((column) => column.field === each && column.name !== changed.name);
    const holders = [...(REPEATED_FIELDS.includes(each) ? others : []), ...(each === field ? [changed] : [])];
    return holders.length > 0
      ? holders.map(({ name }) => ({ field: each, column: name }))
      : { field: each, column: '' };
  });
  return field ? choices : [...choices, { field: null, column: changed.name }];
}

export function ColumnsSection({ record }: { record: Import }): ReactElement {
  const { layouts, answers, status, unusedColumns = [] } = record;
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

  function entry(column: Column): Entry {
    const { name, sample, field, consulted } = column;
    const choose = (chosen: string): void =>
      preview(withColumns(answers, choicesAfter(columns, column, (chosen as Field) || null)));
    const aside = (
      <TextField
        select
        value={field ?? (consulted ? CONSULTED : '')}
        disabled={isFixed}
        onChange={({ target }) => choose(target.value)}
        slotProps={{ select: { displayEmpty: true, SelectDisplayProps: { 'aria-label': `Column ${name}` } } }}
        sx={{
          width: answers.supplierId ? 176 : 156,
          '& .MuiSelect-select': { typography: 'body2', opacity: field ? 1 : 0.7 },
        }}
      >
        <MenuItem value="">Not imported</MenuItem>
        {consulted && <MenuItem value={CONSULTED}>Also read</MenuItem>}
        {fieldsOffered(answers).map((each) => (
          <MenuItem key={each} value={each}>
            {FIELD_LABELS[each]}
          </MenuItem>
        ))}
      </TextField>
    );
    const text = <Detail lines={1}>{sample || 'Empty'}</Detail>;
    return { key: name, title: <Clamp lines={1}>{name}</Clamp>, text, aside };
  }

  return (
    <Section title="Columns" hint={`Read as: ${formats}.${remembered}`}>
      {unusedColumns.length > 0 && (
        <Panel>
          <strong>
            {counted(unusedColumns.length, 'column')} with values {unusedColumns[1] ? 'are' : 'is'} not used
          </strong>
          <Box sx={{ overflowWrap: 'anywhere' }}>{unusedColumns.join(' · ')}</Box>
        </Panel>
      )}
      <Entries items={shown} entry={entry} />
      {shown.length < columns.length && (
        <Button size="small" onClick={() => setShowsAll(true)}>
          Show {counted(columns.length - shown.length, 'other column')}
        </Button>
      )}
      {!isFixed && <ReadingOptions record={record} preview={preview} />}
    </Section>
  );
}
