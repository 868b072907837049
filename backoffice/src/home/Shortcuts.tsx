import ArrowIcon from '@mui/icons-material/ArrowForward';
import Card from '@mui/material/Card';
import CardActionArea from '@mui/material/CardActionArea';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { FieldRow } from '../forms/Field.tsx';
import { listAddress } from '../lists/list-address.ts';

const SHORTCUTS = [
  {
    to: listAddress('orders', { paymentStatus: 'unpaid', fulfilmentStatus: 'open' }),
    title: 'Awaiting payment',
    text: 'Record cash and transfers as they arrive.',
  },
  {
    to: listAddress('orders', { paymentStatus: 'paid', fulfilmentStatus: 'open' }),
    title: 'Ready to hand over',
    text: 'Paid orders that are waiting to be collected.',
  },
  { to: '/parts/create', title: 'Add a Part', text: 'A photo, a price and a quantity put it on sale.' },
  { to: '/settings', title: 'How customers pay', text: 'Set your currency and payment instructions.' },
];

export function Shortcuts(): ReactElement {
  return (
    <FieldRow min={230}>
      {SHORTCUTS.map(({ to, title, text }) => (
        <Card key={to}>
          <CardActionArea
            component={Link}
            to={to}
            sx={{ height: '100%', p: { xs: 2, sm: 2.5 }, '&.Mui-focusVisible': { outlineOffset: -2 } }}
          >
            <Typography variant="h2" sx={{ display: 'flex', justifyContent: 'space-between', mb: 0.5 }}>
              {title}
              <ArrowIcon color="primary" />
            </Typography>
            <Typography variant="body2" color="textSecondary">
              {text}
            </Typography>
          </CardActionArea>
        </Card>
      ))}
    </FieldRow>
  );
}
