import type { Answers, Import, Question } from '@motorcycle-parts/shared/office/imports/import-schemas';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import FormControlLabel from '@mui/material/FormControlLabel';
import Radio from '@mui/material/Radio';
import RadioGroup from '@mui/material/RadioGroup';
import Stack from '@mui/material/Stack';
import TextField from '@mui/material/TextField';
import Typography from '@mui/material/Typography';
import type { FormEvent, ReactElement } from 'react';
import { counted } from '../../platform/display/counted.ts';
import { Section } from '../../platform/layout/Section.tsx';
import { usePreviewAgain, withColumns } from './use-import.ts';

const nameOf = ({ about, field }: Question): string => `${about}-${field}`;

function answered(answers: Answers, { about, field }: Question, value: string): Answers {
  if (field) return withColumns(answers, [{ field, column: value }]);
  return { ...answers, [about]: about === 'stock' || about === 'taxRate' ? Number(value) : value };
}

function Asked({ question }: { question: Question }): ReactElement {
  const name = nameOf(question);
  return (
    <Box component="fieldset" sx={{ border: 0, m: 0, p: 0, minWidth: 0, overflowWrap: 'anywhere' }}>
      <Typography component="legend" sx={{ p: 0, mb: 1, fontWeight: 500, maxWidth: '70ch' }}>
        {question.message}
      </Typography>
      {question.about === 'stock' ? (
        <TextField
          name={name}
          label="Starting quantity"
          type="number"
          helperText="For each of these new parts. With 0 they show as sold out."
          slotProps={{ htmlInput: { required: true, min: 0, max: LIMITS.quantity, step: 1 } }}
          sx={{ '& .MuiInputBase-root': { maxWidth: 160 } }}
        />
      ) : (
        <RadioGroup name={name}>
          {question.choices.map(({ value, label }) => (
            <FormControlLabel
              key={value}
              value={value}
              label={label}
              control={<Radio size="small" slotProps={{ input: { required: true } }} />}
            />
          ))}
        </RadioGroup>
      )}
    </Box>
  );
}

export function Questions({ record }: { record: Import }): ReactElement {
  const again = usePreviewAgain(record);
  const { questions, answers } = record;

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    again.mutate(
      questions.reduce(
        (all, question) => answered(all, question, String(form.get(nameOf(question)))),
        answers,
      ),
    );
  }

  return (
    <Section
      title={`${counted(questions.length, 'question')} before the preview`}
      hint="The file leaves this open, and a guess could be wrong."
    >
      <Stack component="form" onSubmit={submit} sx={{ gap: 2.5 }}>
        {questions.map((question) => (
          <Asked key={nameOf(question)} question={question} />
        ))}
        {again.error && <Alert severity="error">{again.error.message}</Alert>}
        <Button type="submit" variant="contained" loading={again.isPending} sx={{ alignSelf: 'flex-start' }}>
          Continue
        </Button>
      </Stack>
    </Section>
  );
}
