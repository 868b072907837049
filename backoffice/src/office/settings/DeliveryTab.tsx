import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { randomId } from '@motorcycle-parts/shared/platform/api/random-id';
import { counted } from '@motorcycle-parts/shared/platform/locale/locale';
import { Alert, Button } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { AutocompleteArrayInput, Link, TextInput, useWrappedSource } from 'react-admin';
import { useFormContext, useWatch } from 'react-hook-form';
import { PARTS_WITHOUT_WEIGHT, useWeightlessCount } from '../../catalogue/parts/without-weight.ts';
import { GroupsInput } from '../../platform/forms/GroupsInput.tsx';
import { choicesOf, FigureInput, InputRow, MoneyInput } from '../../platform/forms/inputs.tsx';
import { SettingsForm } from '../../platform/forms/SettingsForm.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { ALL_COUNTRIES } from '../../selling/delivery/AddressInputs.tsx';
import { MethodRules } from '../../selling/delivery/MethodRules.tsx';
import type { MethodValues } from '../../selling/delivery/method-values.ts';
import { BLANK_METHOD, methodSetting, methodValues } from '../../selling/delivery/method-values.ts';

const COUNTRY_CHOICES = choicesOf(ALL_COUNTRIES);

function MethodInputs(): ReactElement {
  const { currency } = useShop();
  const { setValue } = useFormContext();
  const countries = useWrappedSource('countries');
  const isByWeight = useWatch({ name: useWrappedSource('bands') })?.length > 0;
  const everywhere = useWatch({ name: countries })?.length === COUNTRY_CHOICES.length;
  const toggleAll = (): void =>
    setValue(countries, everywhere ? [] : Object.keys(ALL_COUNTRIES), {
      shouldDirty: true,
      shouldValidate: true,
    });

  return (
    <>
      <InputRow>
        <TextInput source="name" label="Name" />
        {!isByWeight && <MoneyInput currency={currency} source="price" label={`Price (${currency})`} />}
        <MoneyInput
          currency={currency}
          source="freeAbove"
          label="Free above (optional)"
          helperText="The goods, less any coupon"
        />
      </InputRow>
      <MethodRules />
      <div>
        <AutocompleteArrayInput
          source="countries"
          label="Countries"
          choices={COUNTRY_CHOICES}
          translateChoice={false}
          autoHighlight
          limitTags={8}
          TextFieldProps={{ placeholder: 'Type a country' }}
          validate={(codes) => (codes?.length ? undefined : 'Choose at least one country')}
        />
        <Button size="small" variant="text" color="primary" onClick={toggleAll} sx={{ mt: 0.5, ml: -0.5 }}>
          {everywhere ? 'Remove every country' : 'Add every country'}
        </Button>
      </div>
      <InputRow min={260}>
        <InputRow min={110}>
          <FigureInput source="days.min" label="Fewest days (optional)" helperText="Working days" />
          <FigureInput source="days.max" label="Most days (optional)" />
        </InputRow>
        <TextInput
          source="trackingUrl"
          type="url"
          label="Tracking address (optional)"
          placeholder="https://example.com/track/{number}"
          helperText="Write {number} where the parcel's tracking number goes."
        />
      </InputRow>
    </>
  );
}

function toSettings({ deliveryMethods }: { deliveryMethods: MethodValues[] }): object {
  return { deliveryMethods: deliveryMethods.map(methodSetting) };
}

function WeightlessParts(): ReactNode {
  const methods: MethodValues[] = useWatch({ name: 'deliveryMethods' });
  const count = useWeightlessCount();
  if (!count || !methods.some(({ bands }) => bands?.length)) return null;
  return (
    <Alert severity="warning" role="note">
      <Link to={PARTS_WITHOUT_WEIGHT} color="inherit" underline="always">
        {counted(count, 'part')} without a weight
      </Link>{' '}
      {count === 1 ? 'counts' : 'count'} as weighing nothing, so delivery may be charged too little.
    </Alert>
  );
}

export function DeliveryTab(): ReactElement {
  const { currency, seller, deliveryMethods: stored } = useShop();
  const deliveryMethods = stored.map((method) => methodValues(method, currency));
  const countries = seller.country ? [seller.country] : [];

  return (
    <SettingsForm values={{ deliveryMethods }} transform={toSettings} names={{ name: 'Name' }}>
      <Section
        title="Delivery"
        hint="Customers can always collect, free. They are also offered each method that goes to their country."
      >
        <WeightlessParts />
        <GroupsInput
          source="deliveryMethods"
          noun="delivery method"
          max={LIMITS.deliveryMethods}
          blank={(): MethodValues => ({ ...BLANK_METHOD, id: randomId(), countries })}
          none="Collection only. If that is right for your shop, save it as it is."
        >
          <MethodInputs />
        </GroupsInput>
      </Section>
    </SettingsForm>
  );
}
