import {
  type Answers,
  answersSchema,
  type Import,
} from '@motorcycle-parts/shared/office/imports/import-schemas';
import { UPDATE_LABELS, type UpdateField } from '@motorcycle-parts/shared/office/imports/update-fields';
import { counted } from '@motorcycle-parts/shared/platform/locale/locale';
import { Button, Checkbox, FormControlLabel } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { CheckboxGroupInput } from 'react-admin';
import { useFormContext } from 'react-hook-form';
import { DialogButton } from '../../platform/actions/DialogButton.tsx';
import { FormDialog } from '../../platform/forms/FormDialog.tsx';
import { described } from '../../platform/forms/inputs.tsx';
import { Section, Wrap } from '../../platform/layout/Section.tsx';
import { useImportSteps } from './use-import-steps.ts';

interface Values {
  updateFields: UpdateField[];
}

function FieldsInput({ fields }: { fields: UpdateField[] }): ReactElement {
  const { setValue } = useFormContext<Values>();
  const tick = (ticked: UpdateField[]): void => setValue('updateFields', ticked, { shouldDirty: true });
  return (
    <>
      <Wrap>
        <Button size="small" onClick={() => tick(fields)}>
          Tick all
        </Button>
        <Button size="small" onClick={() => tick([])}>
          Tick none
        </Button>
      </Wrap>
      <CheckboxGroupInput
        source="updateFields"
        label="May change"
        choices={fields.map((id) => ({ id, name: UPDATE_LABELS[id] }))}
        translateChoice={false}
        helperText="New parts get every field"
        sx={{ '& .MuiFormGroup-root': { display: 'grid', gridTemplateColumns: '1fr 1fr' } }}
      />
    </>
  );
}

function FieldsDialog({
  record,
  preview,
}: {
  record: Import;
  preview: (answers: Answers) => void;
}): ReactElement {
  const { answers, givenFields = [] } = record;
  return (
    <FormDialog<Values, Answers, void>
      title="What may this file change?"
      submit="Preview"
      schema={answersSchema}
      values={{ updateFields: answers.updateFields ?? givenFields }}
      transform={({ updateFields }) => ({
        ...answers,
        updateFields: givenFields.every((field) => updateFields.includes(field)) ? undefined : updateFields,
      })}
      save={async (chosen) => preview(chosen)}
    >
      <FieldsInput fields={givenFields} />
    </FormDialog>
  );
}

function whatMayChange(fields: UpdateField[] | undefined): string {
  if (!fields) return 'Everything that it says about them is taken.';
  if (fields.length === 0) return 'They stay as they are.';
  return `Only this may change: ${fields.map((field) => UPDATE_LABELS[field]).join(', ')}.`;
}

/** Limits the import to the parts that the shop has, or to some of their fields. A first import has no use for it. */
export function UpdateSection({ record }: { record: Import }): ReactNode {
  const { preview, isPending } = useImportSteps(record);
  const { answers, knownParts = 0, givenFields = [] } = record;
  const { updateOnly = false, updateFields } = answers;
  if (knownParts === 0 && !updateOnly) return null;
  return (
    <Section
      title="Parts you already have"
      hint={`The file has ${counted(knownParts, 'part')} of yours. ${whatMayChange(updateFields)}`}
    >
      <Wrap sx={{ justifyContent: 'space-between' }}>
        <FormControlLabel
          disabled={isPending}
          control={
            <Checkbox
              checked={updateOnly}
              onChange={(_, checked) => preview({ ...answers, updateOnly: checked })}
            />
          }
          label={described({ name: 'Update only', text: 'No new parts are created' })}
        />
        {givenFields.length > 0 && (
          <DialogButton
            label="Choose what may change"
            disabled={isPending}
            opens={<FieldsDialog record={record} preview={preview} />}
          />
        )}
      </Wrap>
    </Section>
  );
}
