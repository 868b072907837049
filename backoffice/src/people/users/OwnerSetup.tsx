import { ACCOUNT_MESSAGES } from '@motorcycle-parts/shared/people/users/account-messages';
import { isEmail } from '@motorcycle-parts/shared/people/users/email';
import { loginAddress } from '@motorcycle-parts/shared/people/users/login-address';
import { signInWithProof } from '@motorcycle-parts/shared/people/users/sign-in';
import type { Proof, Signup } from '@motorcycle-parts/shared/people/users/user-schemas';
import { api } from '@motorcycle-parts/shared/platform/api/client';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import Alert from '@mui/material/Alert';
import Card from '@mui/material/Card';
import Link from '@mui/material/Link';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { Field } from '../../platform/forms/Field.tsx';
import { SaveError, SaveForm, SubmitButton } from '../../platform/forms/SaveForm.tsx';
import { atMost, filled } from '../../platform/forms/validators.ts';
import { Brand } from '../../platform/layout/Brand.tsx';
import { useDocumentTitle } from '../../platform/layout/Page.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { COLOURS } from '../../platform/theme/colours.ts';

const BLANK: Signup = { name: '', email: '', password: '' };

const nameChecks = [filled(ACCOUNT_MESSAGES.nameRequired), atMost(LIMITS.name)];
const emailChecks = [
  filled(ACCOUNT_MESSAGES.emailRequired),
  (text: string) => (isEmail(text) ? undefined : ACCOUNT_MESSAGES.emailInvalid),
];
const passwordChecks = [
  (text: string) => (text ? undefined : ACCOUNT_MESSAGES.passwordRequired),
  (text: string) => (text.length < LIMITS.passwordMin ? ACCOUNT_MESSAGES.passwordShort : undefined),
  atMost(LIMITS.password),
];

/** The one-time link's page. The token is in the fragment, which no request or log ever holds. */
export function OwnerSetup(): ReactElement {
  const token = useLocation().hash.slice(1);
  const navigate = useNavigate();
  const firebase = useShop().data?.firebase;
  useDocumentTitle('Set up your shop');

  async function save(account: Signup): Promise<void> {
    const { idToken } = await api<Proof>('/auth/setup', { method: 'POST', body: { ...account, token } });
    await signInWithProof(account.email, idToken);
    await navigate('/', { replace: true });
  }

  return (
    <Stack
      component="main"
      spacing={3}
      sx={{ minHeight: '100dvh', p: 2, alignItems: 'center', justifyContent: 'center', bgcolor: COLOURS.ink }}
    >
      <Brand />
      <Card
        sx={{
          width: '100%',
          maxWidth: 440,
          p: { xs: 2.5, sm: 4 },
          border: 0,
          borderTop: `4px solid ${COLOURS.racing}`,
        }}
      >
        <Typography variant="h1">Set up your shop</Typography>
        <Typography color="textSecondary" sx={{ mt: 1, mb: 3 }}>
          Create the owner's account. It signs you in to both the shop and its back office.
        </Typography>
        {token ? (
          <SaveForm values={BLANK} save={save}>
            <Stack spacing={2}>
              <Field source="name" label="Name" autoComplete="name" validate={nameChecks} />
              <Field source="email" label="Email" type="email" autoComplete="email" validate={emailChecks} />
              <Field
                source="password"
                label="Password"
                type="password"
                autoComplete="new-password"
                validate={passwordChecks}
              />
              {firebase && (
                <Alert severity="info">
                  This shop signs people in through Firebase, which does not get this password. Before you
                  sign out, sign up in the shop with the same address and confirm it, or use Google.
                </Alert>
              )}
              <SaveError />
              <SubmitButton size="large">Create the owner's account</SubmitButton>
            </Stack>
          </SaveForm>
        ) : (
          <Alert severity="warning">
            This link is incomplete. Open the whole link that the shop printed when it started.
          </Alert>
        )}
        <Typography variant="body2" color="textSecondary" sx={{ mt: 3 }}>
          Already set up?{' '}
          <Link href={loginAddress('/admin')} underline="always">
            Login
          </Link>
        </Typography>
      </Card>
    </Stack>
  );
}
