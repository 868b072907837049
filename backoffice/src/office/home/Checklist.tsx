import type { Overview } from '@motorcycle-parts/shared/office/reports/report-schemas';
import type { ShopInfo } from '@motorcycle-parts/shared/settings';
import DoneIcon from '@mui/icons-material/CheckCircle';
import OpenIcon from '@mui/icons-material/RadioButtonUnchecked';
import Box from '@mui/material/Box';
import Link from '@mui/material/Link';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { DialogButton, MAIN } from '../../platform/actions/DialogButton.tsx';
import { Detail } from '../../platform/display/Detail.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { COLOURS } from '../../platform/theme/colours.ts';
import { firstSteps } from './first-steps.ts';
import { StartTrading } from './StartTrading.tsx';

export function Checklist({ shop, overview }: { shop: ShopInfo; overview: Overview }): ReactElement {
  const steps = firstSteps(shop, overview);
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
        {steps.map(({ label, text, to, done }) => (
          <Stack component="li" key={label} direction="row" spacing={1.25}>
            {done ? (
              <DoneIcon titleAccess="Done" color="success" />
            ) : (
              <OpenIcon titleAccess="To do" htmlColor={COLOURS.midSteel} />
            )}
            <div>
              <Link component={RouterLink} to={to} color={done ? 'textSecondary' : 'primary'}>
                {label}
              </Link>
              <Detail>{text}</Detail>
            </div>
          </Stack>
        ))}
      </Box>
      <Stack
        direction="row"
        sx={{ flexWrap: 'wrap', alignItems: 'center', gap: 1.5, pt: 2, borderTop: 1, borderColor: 'divider' }}
      >
        <DialogButton
          {...(open.length === 0 && MAIN)}
          dialog={(close) => <StartTrading shop={shop} orders={overview.orders} open={open} close={close} />}
        >
          Start trading
        </DialogButton>
        <Typography variant="body2" color="textSecondary">
          Practise for as long as you like. This clears away the samples, once.
        </Typography>
      </Stack>
    </Section>
  );
}
