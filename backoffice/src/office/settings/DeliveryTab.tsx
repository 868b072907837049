import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { randomId } from '@motorcycle-parts/shared/platform/api/random-id';
import type { DeliveryMethod } from '@motorcycle-parts/shared/selling/delivery/delivery-settings';
import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { AutocompleteArrayInput, TextInput, useWrappedSource } from 'react-admin';
import { useFormContext, useWatch } from 'react-hook-form';
import { amountText } from '../../platform/display/figures.tsx';
import { GroupsInput } from '../../platform/forms/GroupsInput.tsx';
import { choicesOf, InputRow, MoneyInput } from '../../platform/forms/inputs.tsx';
import { SettingsForm } from '../../platform/forms/SettingsForm.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { ALL_COUNTRIES } from '../../selling/delivery/AddressInputs.tsx';

type Method = Omit<DeliveryMethod, 'price' | 'freeAbove'> & { price: string; freeAbove: string };

const BLANK = { name: '', price: '', freeAbove: '', trackingUrl: '' };
const COUNTRY_CHOICES = choicesOf(ALL_COUNTRIES);

function MethodInputs(): ReactElement {
  const { currency } = useShop();
  const { setValue } = useFormContext();
  const countries = useWrappedSource('countries');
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
        <MoneyInput currency={currency} source="price" label={`Price (${currency})`} />
        <MoneyInput
          currency={currency}
          source="freeAbove"
          label="Free above (optional)"
          helperText="Once the goods reach this"
        />
      </InputRow>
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
      <TextInput
        source="trackingUrl"
        type="url"
        label="Tracking address (optional)"
        placeholder="https://example.com/track/{number}"
        helperText="Write {number} where the parcel's tracking number goes."
      />
    </>
  );
}

function toSettings({ deliveryMethods }: { deliveryMethods: Method[] }): object {
  const methods = deliveryMethods.map((each) => ({ ...each, freeAbove: each.freeAbove.trim() || null }));
  return { deliveryMethods: methods };
}

export function DeliveryTab(): ReactElement {
  const { currency, seller, deliveryMethods: stored } = useShop();
  const deliveryMethods = stored.map((method) => ({
    ...method,
    price: amountText(method.price ?? null, currency),
    freeAbove: amountText(method.freeAbove, currency),
  }));
  const countries = seller.country ? [seller.country] : [];

  return (
    <SettingsForm values={{ deliveryMethods }} transform={toSettings} names={{ name: 'Name' }}>
      <Section
        title="Delivery"
        hint="Customers can always collect, free. They are also offered each method that goes to their country."
      >
        <GroupsInput
          source="deliveryMethods"
          noun="delivery method"
          max={LIMITS.deliveryMethods}
          blank={(): Method => ({ ...BLANK, id: randomId(), countries })}
          none="Collection only. If that is right for your shop, save it as it is."
        >
          <MethodInputs />
        </GroupsInput>
      </Section>
    </SettingsForm>
  );
}
