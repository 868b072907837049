import {
  type Answers,
  answersSchema,
  type Import,
  type Question,
} from '@motorcycle-parts/shared/office/imports/import-schemas';
import { Button, Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { RadioButtonGroupInput } from 'react-admin';
import { counted } from '../../platform/display/figures.tsx';
import { FigureInput } from '../../platform/forms/inputs.tsx';
import { SaveError, SaveForm } from '../../platform/forms/SaveForm.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { useImportSteps, withColumns } from './use-import-steps.ts';

interface Values {
  stock: string;
  /** For each question, the place of the chosen answer. A choice's own value may be empty. */
  picks: string[];
}

function withAnswers({ questions, answers }: Import, { stock, picks }: Values): Answers {
  let all = answers;
  for (const [place, { about, field, choices }] of questions.entries()) {
    const value = about === 'stock' ? stock : (choices[Number(picks[place])]?.value ?? '');
    all = field ? withColumns(all, [{ field, column: value }]) : { ...all, [about]: value };
  }
  return all;
}

function questionInput({ about, message, choices }: Question, place: number): ReactElement {
  if (about === 'stock') {
    return (
      <Stack key={place} spacing={1}>
        <Typography variant="body2" sx={{ fontWeight: 600 }}>
          {message}
        </Typography>
        <FigureInput
          source="stock"
          label="Starting quantity"
          helperText="For each of these new parts. With 0 they show as sold out."
          sx={{ '& .MuiInputBase-root': { maxWidth: 160 } }}
        />
      </Stack>
    );
  }
  return (
    <RadioButtonGroupInput
      key={place}
      source={`picks.${place}`}
      label={<span>{message}</span>}
      choices={choices.map(({ label }, index) => ({ id: String(index), name: label }))}
      translateChoice={false}
      validate={(pick) => (pick ? undefined : 'Choose an answer')}
    />
  );
}

export function Questions({ record }: { record: Import }): ReactElement {
  const { preview, isPending } = useImportSteps(record);
  const { questions } = record;
  return (
    <Section
      title={`${counted(questions.length, 'question')} before the preview`}
      hint="The file leaves this open, and a guess could be wrong."
    >
      <SaveForm<Values, Answers, void>
        schema={answersSchema}
        values={{ stock: '', picks: questions.map(() => '') }}
        transform={(values) => withAnswers(record, values)}
        save={async (answers) => preview(answers)}
      >
        <Stack sx={{ gap: 2.5, alignItems: 'flex-start', overflowWrap: 'anywhere' }}>
          {questions.map(questionInput)}
          <SaveError />
          <Button variant="contained" type="submit" loading={isPending}>
            Continue
          </Button>
        </Stack>
      </SaveForm>
    </Section>
  );
}
