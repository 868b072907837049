import {
  type Enquiry,
  enquiryAnswerSchema,
} from '@motorcycle-parts/shared/selling/enquiries/enquiry-schemas';
import { Stack } from '@mui/material';
import type { ReactElement } from 'react';
import { TextInput } from 'react-admin';
import { FormDialog } from '../../platform/forms/FormDialog.tsx';
import { useSentWords } from '../../platform/settings/use-sent-words.ts';
import { Question } from './Question.tsx';

export function AnswerEnquiry({ enquiry }: { enquiry: Enquiry }): ReactElement {
  const { _id: id, name, email, emailProven } = enquiry;
  const quoting = emailProven
    ? 'with the enquiry below it.'
    : 'without the enquiry, because that address is not confirmed. So name the parts.';
  return (
    <FormDialog
      wide
      title={`Answer ${name}`}
      submit="Send answer"
      schema={enquiryAnswerSchema}
      names={{ answer: 'Answer' }}
      values={{ answer: '' }}
      create={`enquiries/${id}/answer`}
      done={`Answer ${useSentWords()}`}
    >
      <Stack spacing={2}>
        <Question enquiry={enquiry} />
        <TextInput
          autoFocus
          multiline
          minRows={5}
          source="answer"
          label="Answer"
          helperText={`It is mailed to ${email}, ${quoting}`}
        />
      </Stack>
    </FormDialog>
  );
}
