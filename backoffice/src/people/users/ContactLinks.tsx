import { Link as MuiLink, Stack, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';

export function ContactLinks({
  name,
  email,
  phone,
}: {
  name: ReactNode;
  email: string;
  phone: string;
}): ReactElement {
  // An address may hold ? and &, which would otherwise add recipients or text to the mail.
  const mailbox = encodeURIComponent(email).replace('%40', '@');
  const dialled = phone.replace(/[^\d+]/g, '');
  return (
    <Stack
      spacing={0.5}
      sx={{ alignItems: 'flex-start', overflowWrap: 'anywhere', '& > a': { fontWeight: 400 } }}
    >
      <Typography sx={{ fontWeight: 600 }}>{name}</Typography>
      {email && <MuiLink href={`mailto:${mailbox}`}>{email}</MuiLink>}
      {phone && <MuiLink href={`tel:${dialled}`}>{phone}</MuiLink>}
    </Stack>
  );
}
