import type { Enquiry } from '@motorcycle-parts/shared/selling/enquiries/enquiry-schemas';
import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { Can } from '../../people/roles/Can.tsx';
import { ActionButton } from '../../platform/actions/ActionButton.tsx';
import { DialogButton } from '../../platform/actions/DialogButton.tsx';
import { Wrap } from '../../platform/layout/Section.tsx';
import { AnswerEnquiry } from './AnswerEnquiry.tsx';

/** An enquiry that was answered in words can still get a quote, as the customer may write back for one. */
export function EnquirySteps({ enquiry }: { enquiry: Enquiry }): ReactElement {
  const { _id: id, name, status, quote } = enquiry;
  const isOpen = status === 'open';
  return (
    <Wrap sx={{ my: 1, '&:empty': { display: 'none' } }}>
      {status !== 'answered' && (
        <DialogButton
          label="Answer"
          size="small"
          variant={isOpen ? 'contained' : 'outlined'}
          aria-label={`Answer ${name}`}
          opens={<AnswerEnquiry enquiry={enquiry} />}
        />
      )}
      {!quote && (
        <Can permission="orders.enter">
          <Button size="small" component={Link} to={`/quotes/create?enquiry=${id}`}>
            {status === 'answered' ? 'Make a quote' : 'Answer with a quote'}
          </Button>
        </Can>
      )}
      {isOpen && (
        <ActionButton
          label="Close"
          size="small"
          aria-label={`Close the enquiry of ${name}`}
          create={`enquiries/${id}/close`}
          done="Enquiry closed"
        />
      )}
    </Wrap>
  );
}
