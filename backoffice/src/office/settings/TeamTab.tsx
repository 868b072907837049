import { factorAddress } from '@motorcycle-parts/shared/people/second-factor/factor-page';
import type { User } from '@motorcycle-parts/shared/people/users/user-schemas';
import { Alert, Button, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { DataTable } from 'react-admin';
import { RemoveFactorButton } from '../../people/users/RemoveFactorButton.tsx';
import { ActionButton } from '../../platform/actions/ActionButton.tsx';
import type { Row } from '../../platform/api/data-provider.ts';
import { Badge, Detail } from '../../platform/display/Text.tsx';
import { Section, Wrap } from '../../platform/layout/Section.tsx';
import { Pending } from '../../platform/layout/States.tsx';
import { InnerList } from '../../platform/lists/InnerList.tsx';
import { Table } from '../../platform/lists/Table.tsx';
import { useOnly } from '../../platform/records/use-only.ts';
import { useShop } from '../../platform/settings/use-shop.ts';

const Column = DataTable.Col<User>;
const BY_NAME = { field: 'name', order: 'ASC' } as const;

const REQUIRE = {
  title: 'Require a second factor of the team?',
  content:
    'From this moment, whoever has none must set one up before doing anything else in the back office. It takes a phone with an authenticator app.',
  confirm: 'Require it',
};

function Requirement(): ReactElement {
  const { requireSecondFactor: isRequired, firebase } = useShop();
  const me = useOnly<User>('me');
  if (firebase) {
    return (
      <Alert severity="info">
        This shop logs people in through Firebase, so it asks nobody for a code and cannot require one. A
        colleague who logs in with Google can switch on a second factor at Google.
      </Alert>
    );
  }
  if (!me.data) return <Pending query={me} />;
  if (!me.data.secondFactor) {
    return (
      <>
        <Typography>It is optional. Once you have one yourself, you can require it of the team.</Typography>
        <Button variant="contained" href={factorAddress(location.pathname)}>
          Set up yours
        </Button>
      </>
    );
  }
  return (
    <>
      <Typography>
        {isRequired
          ? 'It is required. Whoever has none, or joins the team later, must set one up before working.'
          : 'It is optional. Each colleague can set one up under Second factor.'}
      </Typography>
      <ActionButton
        label={isRequired ? 'Make it optional' : 'Require it of the team'}
        variant={isRequired ? 'outlined' : 'contained'}
        update="settings"
        data={{ requireSecondFactor: !isRequired }}
        done="Settings saved"
        ask={isRequired ? undefined : REQUIRE}
      />
    </>
  );
}

function nameCell({ name, email, role }: User): ReactElement {
  return (
    <>
      {name} · {role}
      <Detail>{email}</Detail>
    </>
  );
}

function factorCell(user: User): ReactElement {
  return (
    <Wrap sx={{ justifyContent: 'space-between', rowGap: 0 }}>
      {user.secondFactor ? <Badge tone="good">on</Badge> : <Badge>none</Badge>}
      <RemoveFactorButton user={user} />
    </Wrap>
  );
}

export function TeamTab(): ReactElement {
  const { firebase } = useShop();
  return (
    <>
      <Section
        title="Second factor"
        hint="Logging in then takes a code from a phone, so a stolen password is not enough."
      >
        <Requirement />
      </Section>
      <Section title="Your team" hint="Roles are given under Users.">
        <InnerList<Row<User>>
          resource="users"
          filter={{ team: true }}
          sort={BY_NAME}
          perPage={25}
          none="Nobody."
        >
          {() => (
            <Table>
              <Column source="name" render={nameCell} />
              {!firebase && <Column label="Second factor" render={factorCell} />}
            </Table>
          )}
        </InnerList>
      </Section>
    </>
  );
}
