import { emailField } from '@motorcycle-parts/shared/people/users/user-schemas';
import type { SalesQuote } from '@motorcycle-parts/shared/selling/quotes/sales-quote-schemas';
import { Button, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { TextInput } from 'react-admin';
import { Link } from 'react-router-dom';
import { z } from 'zod';
import { useCan } from '../../people/roles/Can.tsx';
import { ActionButton } from '../../platform/actions/ActionButton.tsx';
import { DialogButton } from '../../platform/actions/DialogButton.tsx';
import { FormDialog } from '../../platform/forms/FormDialog.tsx';
import { useSentWords } from '../../platform/settings/use-sent-words.ts';

type Props = { quote: SalesQuote };
type Made = { id: string };

const addressed = z.object({ email: emailField });

function MailQuote({ quote: { _id, number, email, userId } }: Props): ReactElement {
  return (
    <FormDialog
      title={`Mail ${number}`}
      submit="Mail it"
      schema={addressed}
      names={{ email: 'An e-mail address' }}
      values={{ email }}
      create={`quotes/${_id}/mail`}
      once={() => ['quoteMail', _id]}
      done={`Quote ${useSentWords()}`}
    >
      <Typography>It has the PDF, and a link by which the customer can order.</Typography>
      <TextInput
        source="email"
        type="email"
        label="To"
        helperText={
          email && userId === null ? 'With another address, the earlier link stops working.' : undefined
        }
      />
    </FormDialog>
  );
}

function OrderButtons({ quote: { _id, lines, fitsAccount } }: Props): ReactElement {
  const waiting = lines.map((line) => line.waiting);
  const order = {
    create: `quotes/${_id}/order`,
    done: 'Order placed',
    next: ({ id }: Made) => `/orders/${id}`,
  };
  return (
    <>
      {fitsAccount && (
        <ActionButton
          {...order}
          variant="contained"
          label="Order on account"
          data={{ payment: 'account', waiting }}
        />
      )}
      <ActionButton
        {...order}
        variant={fitsAccount ? 'outlined' : 'contained'}
        label={fitsAccount ? 'Order, to be paid' : 'Make it an order'}
        data={{ payment: 'pay', waiting }}
      />
    </>
  );
}

export function SalesQuoteSteps({ quote }: Props): ReactElement {
  const { _id, state, obstacle, lines } = quote;
  const mayRepeat = useCan('prices.override') || !lines.some(({ ownPrice }) => ownPrice);
  const isStanding = state === 'open' || state === 'expired';
  const isOutdated =
    state === 'expired' || ['tax_changed', 'currency_changed'].includes(obstacle?.code ?? '');
  return (
    <>
      {state === 'open' && !obstacle && <OrderButtons quote={quote} />}
      {isOutdated && mayRepeat && (
        <ActionButton
          variant="contained"
          label="Renew at today’s prices"
          create={`quotes/${_id}/renew`}
          done="Quote renewed. It has not been mailed yet"
          next={({ id }: Made) => `/quotes/${id}`}
        />
      )}
      {state === 'open' && <DialogButton label="Mail" opens={<MailQuote quote={quote} />} />}
      <Button component={Link} to={`/quotes/create?${isStanding ? 'replace' : 'copy'}=${_id}`}>
        {isStanding ? 'Change' : 'Copy'}
      </Button>
      {isStanding && (
        <ActionButton
          label="Withdraw"
          create={`quotes/${_id}/withdraw`}
          ask={{
            title: 'Withdraw this quote?',
            content: 'It can then no longer be ordered. The customer gets no mail about it.',
            confirm: 'Withdraw',
          }}
          done="Quote withdrawn"
        />
      )}
    </>
  );
}
