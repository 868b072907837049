import { loginAddress } from '@motorcycle-parts/shared/people/users/login-address';
import { signInWithProof } from '@motorcycle-parts/shared/people/users/proofs';
import {
  ownerSetupSchema,
  type Proof,
  type Signup,
} from '@motorcycle-parts/shared/people/users/user-schemas';
import { Alert, Card, Link as MuiLink, Stack, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { TextInput } from 'react-admin';
import { useLocation, useNavigate } from 'react-router-dom';
import { SaveError, SaveForm, SubmitButton } from '../../platform/forms/SaveForm.tsx';
import { Brand } from '../../platform/layout/Brand.tsx';
import { useDocumentTitle } from '../../platform/layout/Page.tsx';
import { useShopQuery } from '../../platform/settings/use-shop.ts';
import { COLOURS } from '../../platform/theme/colours.ts';

const NAMES = { name: 'Name', email: 'Email', password: 'Password' };

const screen = {
  minHeight: '100dvh',
  p: 2,
  alignItems: 'center',
  justifyContent: 'center',
  bgcolor: COLOURS.ink,
};
const card = { width: '100%', maxWidth: 440, p: { xs: 2.5, sm: 4 }, border: 0 };

/** The one-time link's page. The token is in the fragment, which no request or log ever holds. */
export function OwnerSetup(): ReactElement {
  const token = useLocation().hash.slice(1);
  const navigate = useNavigate();
  const firebase = useQuery(useShopQuery()).data?.firebase;
  useDocumentTitle('Set up your shop');

  async function signIn({ idToken }: Proof, { email }: Signup): Promise<void> {
    await signInWithProof(email, idToken);
    await navigate('/', { replace: true });
  }

  return (
    <Stack component="main" spacing={3} sx={screen}>
      <Brand />
      <Card sx={{ ...card, borderTop: `4px solid ${COLOURS.racing}` }}>
        <Typography variant="h1">Set up your shop</Typography>
        <Typography color="textSecondary" sx={{ mt: 1, mb: 3 }}>
          Create the owner's account. It logs you in to both the shop and its back office.
        </Typography>
        {token ? (
          <SaveForm
            create="auth/setup"
            schema={ownerSetupSchema}
            names={NAMES}
            values={{ name: '', email: '', password: '', token }}
            onSuccess={signIn}
          >
            <Stack spacing={2}>
              <TextInput source="name" label="Name" autoComplete="name" />
              <TextInput source="email" label="Email" type="email" autoComplete="email" />
              <TextInput
                source="password"
                label="Password"
                type="password"
                autoComplete="new-password"
                helperText="6 characters or longer"
              />
              {firebase && (
                <Alert severity="info">
                  This shop logs people in through Firebase, which does not get this password. Before you sign
                  out, sign up in the shop with the same address and confirm it, or use Google.
                </Alert>
              )}
              <SaveError />
              <SubmitButton size="large" label="Create the owner's account" />
            </Stack>
          </SaveForm>
        ) : (
          <Alert severity="warning">
            This link is incomplete. Open the whole link that the shop printed when it started.
          </Alert>
        )}
        <Typography variant="body2" color="textSecondary" sx={{ mt: 3 }}>
          Already set up?{' '}
          <MuiLink href={loginAddress('/admin')} underline="always">
            Login
          </MuiLink>
        </Typography>
      </Card>
    </Stack>
  );
}
