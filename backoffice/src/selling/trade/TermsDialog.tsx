import type { User } from '@motorcycle-parts/shared/people/users/user-schemas';
import { type TradeAccount, termsChangeSchema } from '@motorcycle-parts/shared/selling/trade/trade-schemas';
import { Alert, Link as MuiLink } from '@mui/material';
import { type ReactElement, type ReactNode, useState } from 'react';
import {
  BooleanInput,
  ReferenceInput,
  SelectInput,
  TextInput,
  useChoicesContext,
  useGetList,
} from 'react-admin';
import { useFormContext, useWatch } from 'react-hook-form';
import type { Row } from '../../platform/api/data-provider.ts';
import { amountText } from '../../platform/display/figures.tsx';
import { FormDialog } from '../../platform/forms/FormDialog.tsx';
import { FigureInput, InputRow, MoneyInput } from '../../platform/forms/inputs.tsx';
import { LookupInput } from '../../platform/forms/LookupInput.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';

const VIES = 'https://ec.europa.eu/taxation_customs/vies/';

const NEW_TERMS = {
  priceGroupId: '',
  creditLimit: '',
  termsDays: '30',
  company: '',
  vatNumber: '',
  vatChecked: false,
};

const FORM = {
  wide: true,
  schema: termsChangeSchema,
  names: { creditLimit: 'Credit limit', termsDays: 'Days to pay' },
};

export function termsPath({ email }: Pick<User, 'email'>): string {
  return `users/trade/${encodeURIComponent(email)}`;
}

/** A shop with one price group wants its workshops in it, so that one is chosen already. */
function useNewTerms(): typeof NEW_TERMS {
  const { data = [] } = useGetList('price-groups', { pagination: { page: 1, perPage: 2 } });
  return { ...NEW_TERMS, priceGroupId: data.length === 1 ? data[0]._id : '' };
}

function useTermsValues({ trade, application, currency }: TradeAccount): typeof NEW_TERMS {
  const newTerms = useNewTerms();
  if (!trade)
    return { ...newTerms, company: application?.company ?? '', vatNumber: application?.vatNumber ?? '' };
  const { priceGroupId, creditLimit, termsDays, company, vatNumber, vatChecked } = trade;
  return {
    priceGroupId: priceGroupId ?? '',
    creditLimit: amountText(creditLimit, currency),
    termsDays: String(termsDays),
    company,
    vatNumber,
    vatChecked,
  };
}

function WhoseAccount({ user }: { user: User }): ReactNode {
  if (user.emailVerified || user.trade) return null;
  return user.awaitsOwner ? (
    <Alert severity="info">
      This account was imported. Its owner gets these terms after choosing a password.
    </Alert>
  ) : (
    <Alert severity="warning">
      {user.email} is unconfirmed, so be sure whose account it is before you give it credit.
    </Alert>
  );
}

function VatCheck(): ReactNode {
  const helperText = (
    <>
      Goods that go to a checked business in another EU country are invoiced without tax.{' '}
      <MuiLink href={VIES} target="_blank" rel="noreferrer" underline="always">
        Check it in VIES
      </MuiLink>
    </>
  );
  const hasNumber = Boolean(useWatch({ name: 'vatNumber' }));
  return (
    hasNumber && (
      <BooleanInput source="vatChecked" label="I have checked this VAT number" helperText={helperText} />
    )
  );
}

function GroupSelect(): ReactElement {
  const hint =
    useChoicesContext().total === 0 &&
    'For trade prices, make one under Trade, Price groups. You can add it later.';
  return (
    <SelectInput
      label="Price group"
      optionText="name"
      emptyText="None: the shop's prices"
      helperText={hint}
    />
  );
}

function TermsInputs(): ReactElement {
  const { currency } = useShop();
  const { setValue } = useFormContext();
  return (
    <>
      <ReferenceInput source="priceGroupId" reference="price-groups" perPage={1000}>
        <GroupSelect />
      </ReferenceInput>
      <InputRow>
        <MoneyInput
          currency={currency}
          source="creditLimit"
          label={`Credit limit (${currency})`}
          helperText="With 0, each order is paid in advance."
        />
        <FigureInput source="termsDays" label="Days to pay" helperText="From the date of each invoice." />
      </InputRow>
      <InputRow>
        <TextInput source="company" />
        <TextInput
          source="vatNumber"
          label="VAT number"
          onChange={() => setValue('vatChecked', false, { shouldDirty: true })}
        />
      </InputRow>
      <VatCheck />
    </>
  );
}

export function TermsDialog({ account }: { account: TradeAccount }): ReactElement {
  const { trade, application, name } = account;
  const approves = !trade && application && application.status !== 'approved';
  return (
    <FormDialog
      {...FORM}
      title={approves ? `Approve ${application.company}` : `Trade terms of ${trade?.company || name}`}
      submit={approves ? 'Approve and mail' : 'Save terms'}
      values={useTermsValues(account)}
      update={termsPath(account)}
      done={approves ? 'Application approved' : 'Terms saved'}
    >
      <WhoseAccount user={account} />
      <TermsInputs />
    </FormDialog>
  );
}

/** For a customer who has not applied. */
export function NewTermsDialog(): ReactElement {
  const [user, setUser] = useState<User>();
  return (
    <FormDialog
      {...FORM}
      title="Add a trade customer"
      submit="Save terms"
      values={{ ...useNewTerms(), userId: '' }}
      update={user && termsPath(user)}
      done="Terms saved"
      next={() => `/customers/${user?._id}`}
    >
      <LookupInput<Row<User>>
        autoFocus
        source="userId"
        reference="users"
        label="Customer"
        placeholder="Name or e-mail"
        helperText="The customer must have signed up, or been imported."
        detail={({ email, trade }) => (trade ? `${email} · has trade terms` : email)}
        getOptionDisabled={({ trade }) => Boolean(trade)}
        validate={(id: string) => (id ? undefined : 'Choose a customer')}
        onPick={setUser}
      />
      {user && <WhoseAccount user={user} />}
      <TermsInputs />
    </FormDialog>
  );
}
