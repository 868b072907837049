import type { Overview } from '@motorcycle-parts/shared/office/reports/report-schemas';
import DoneIcon from '@mui/icons-material/CheckCircle';
import ToDoIcon from '@mui/icons-material/RadioButtonUnchecked';
import { Box, Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-admin';
import { MAIN } from '../../platform/actions/ActionButton.tsx';
import { DialogButton } from '../../platform/actions/DialogButton.tsx';
import { Detail } from '../../platform/display/Detail.tsx';
import { Section, Wrap } from '../../platform/layout/Section.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { COLOURS } from '../../platform/theme/colours.ts';
import { firstSteps, type Step } from './first-steps.ts';
import { StartTrading } from './StartTrading.tsx';

function stepItem({ label, text, to, done }: Step): ReactElement {
  return (
    <Stack component="li" key={label} direction="row" spacing={1.25}>
      {done ? (
        <DoneIcon titleAccess="Done" color="success" />
      ) : (
        <ToDoIcon titleAccess="To do" htmlColor={COLOURS.midSteel} />
      )}
      <div>
        <Link to={to} color={done ? 'textSecondary' : 'primary'}>
          {label}
        </Link>
        <Detail>{text}</Detail>
      </div>
    </Stack>
  );
}

export function Checklist({ overview }: { overview: Overview }): ReactElement {
  const steps = firstSteps(useShop(), overview);
  const open = steps.filter(({ done }) => !done);
  return (
    <Section
      title="Get ready to trade"
      hint={`${steps.length - open.length} of ${steps.length} done. Where the default suits you, such as no tax, save it unchanged to tick it off.`}
    >
      <Box
        component="ul"
        sx={{ display: 'grid', gridTemplateColumns: { sm: '1fr 1fr' }, gap: 1.5, m: 0, p: 0 }}
      >
        {steps.map(stepItem)}
      </Box>
      <Wrap sx={{ gap: 1.5, pt: 2, borderTop: 1, borderColor: 'divider' }}>
        <DialogButton label="Start trading" {...(open.length === 0 && MAIN)}>
          <StartTrading orders={overview.orders} open={open} />
        </DialogButton>
        <Typography variant="body2" color="textSecondary">
          Practise for as long as you like. This clears away the samples, once.
        </Typography>
      </Wrap>
    </Section>
  );
}
