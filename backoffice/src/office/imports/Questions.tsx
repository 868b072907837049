import {
  type Answers,
  answersSchema,
  type Import,
  type Question,
} from '@motorcycle-parts/shared/office/imports/import-schemas';
import { counted } from '@motorcycle-parts/shared/platform/locale/locale';
import { Button, Stack, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { RadioButtonGroupInput, TextInput } from 'react-admin';
import { FigureInput } from '../../platform/forms/inputs.tsx';
import { SaveError, SaveForm } from '../../platform/forms/SaveForm.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { useImportSteps, withColumns } from './use-import-steps.ts';

interface Values {
  stock: string;
  oldShop: string;
  /** For each question, the place of the chosen answer. A choice's own value may be empty. */
  picks: string[];
}

/** The questions that are answered by typing. */
const TYPED = {
  stock: (
    <FigureInput
      source="stock"
      label="Starting quantity"
      helperText="For each of these new parts. With 0 they show as sold out."
      sx={{ '& .MuiInputBase-root': { maxWidth: 160 } }}
    />
  ),
  oldShop: (
    <TextInput
      source="oldShop"
      label="Old shop's address"
      placeholder="https://shop.example"
      slotProps={{ htmlInput: { inputMode: 'url' } }}
      sx={{ '& .MuiInputBase-root': { maxWidth: 360 } }}
    />
  ),
};

function isTyped(about: Question['about']): about is keyof typeof TYPED {
  return about in TYPED;
}

interface Props {
  record: Import;
  questions: Question[];
  isOptional?: boolean;
}

function withAnswers({ record, questions, isOptional }: Props, values: Values): Answers {
  let all = record.answers;
  for (const [place, { about, field, choices }] of questions.entries()) {
    const pick = values.picks[place];
    const value = isTyped(about) ? values[about] : ((pick && choices[Number(pick)]?.value) ?? '');
    if (field) all = withColumns(all, [{ field, column: value }]);
    else if (value || !isOptional) all = { ...all, [about]: value };
  }
  return all;
}

function questionInput(
  { about, message, choices }: Question,
  place: number,
  isOptional = false,
): ReactElement {
  if (isTyped(about)) {
    return (
      <Stack key={place} spacing={1}>
        <Typography variant="body2" sx={{ fontWeight: 600 }}>
          {message}
        </Typography>
        {TYPED[about]}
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
      validate={(pick) => (pick || isOptional ? undefined : 'Choose an answer')}
    />
  );
}

function AnswersForm(props: Props): ReactElement {
  const { record, questions, isOptional } = props;
  const { preview, isPending } = useImportSteps(record);
  return (
    <SaveForm<Values, Answers, void>
      schema={answersSchema}
      values={{ stock: '', oldShop: '', picks: questions.map(() => '') }}
      transform={(values) => withAnswers(props, values)}
      save={async (answers) => preview(answers)}
    >
      <Stack sx={{ gap: 2.5, alignItems: 'flex-start', overflowWrap: 'anywhere' }}>
        {questions.map((question, place) => questionInput(question, place, isOptional))}
        <SaveError />
        <Button variant="contained" type="submit" loading={isPending}>
          {isOptional ? 'Preview with this' : 'Continue'}
        </Button>
      </Stack>
    </SaveForm>
  );
}

export function Questions({ record }: { record: Import }): ReactElement {
  const { questions } = record;
  return (
    <Section
      title={`${counted(questions.length, 'question')} before the preview`}
      hint="The file leaves this open, and a guess could be wrong."
    >
      <AnswersForm record={record} questions={questions} />
    </Section>
  );
}

export function OptionalQuestions({ record }: { record: Import }): ReactNode {
  const { optionalQuestions: questions = [] } = record;
  if (questions.length === 0) return null;
  return (
    <Section
      title="Bring in the rest"
      hint="The file can be applied as it is, but some of it would stay behind."
    >
      <AnswersForm isOptional record={record} questions={questions} />
    </Section>
  );
}
