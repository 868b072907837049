import { type Overview, startTradingSchema } from '@motorcycle-parts/shared/office/reports/report-schemas';
import { counted } from '@motorcycle-parts/shared/platform/locale/locale';
import DoneIcon from '@mui/icons-material/CheckCircle';
import ToDoIcon from '@mui/icons-material/RadioButtonUnchecked';
import { Alert, Typography } from '@mui/material';
import { type ReactElement, useState } from 'react';
import { BooleanInput, Link } from 'react-admin';
import { DialogButton } from '../../platform/actions/DialogButton.tsx';
import { Entries, type Entry } from '../../platform/display/Entries.tsx';
import { FormDialog } from '../../platform/forms/FormDialog.tsx';
import { Section, Wrap } from '../../platform/layout/Section.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { PresetOffer } from '../../site/home/PresetOffer.tsx';
import { firstSteps, type Step } from './first-steps.ts';

function StartTrading({ orders, open }: { orders: number; open: Step[] }): ReactElement {
  const { hasSamples, currency } = useShop();
  // Her answer is for the orders that she saw. One that comes in meanwhile makes the server refuse.
  const [practice] = useState(orders);

  return (
    <FormDialog
      title="Start trading?"
      submit="Start trading"
      schema={startTradingSchema}
      values={{ removesOrders: false }}
      transform={({ removesOrders }) => (removesOrders ? { removeOrders: practice } : {})}
      create="settings/trading"
      done="Your shop is trading"
    >
      <Typography>
        {hasSamples && 'Every sample part and review is deleted, even if you have edited it. '}
        The currency locks as {currency}. This happens once, and cannot be undone.
      </Typography>
      {open.length > 0 && (
        <Alert severity="warning">Still to do: {open.map(({ label }) => label).join(', ')}.</Alert>
      )}
      {practice > 0 && (
        <BooleanInput
          source="removesOrders"
          label={`Also remove my ${counted(practice, 'practice order')}`}
          helperText="That is every order so far, deleted ones too, with their payments and invoices. Stock goes back and invoice numbers start again. Leave it off if any is a real customer's."
        />
      )}
    </FormDialog>
  );
}

const DONE = <DoneIcon titleAccess="Done" color="success" />;
const TO_DO = <ToDoIcon titleAccess="To do" color="disabled" />;

function entry({ label, text, to, done }: Step): Entry {
  const title = (
    <Link to={to} color={done ? 'textSecondary' : 'primary'}>
      {label}
    </Link>
  );
  return { key: label, picture: done ? DONE : TO_DO, title, detail: text };
}

export function Checklist({ overview }: { overview: Overview }): ReactElement {
  const steps = firstSteps(useShop(), overview);
  const open = steps.filter(({ done }) => !done);
  return (
    <Section
      title="Get ready to trade"
      hint={`${steps.length - open.length} of ${steps.length} done. Where the default suits you, such as no tax, save it unchanged to tick it off.`}
    >
      <PresetOffer />
      <Entries items={steps} entry={entry} paired />
      <Wrap sx={{ gap: 1.5, pt: 2, borderTop: 1, borderColor: 'divider' }}>
        <DialogButton
          label="Start trading"
          variant={open.length === 0 ? 'contained' : 'outlined'}
          opens={<StartTrading orders={overview.orders} open={open} />}
        />
        <Typography variant="body2" color="textSecondary">
          Practise for as long as you like. This clears away the samples, once.
        </Typography>
      </Wrap>
    </Section>
  );
}
