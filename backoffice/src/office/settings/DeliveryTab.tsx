import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { randomId } from '@motorcycle-parts/shared/platform/api/random-id';
import type { DeliveryMethod } from '@motorcycle-parts/shared/selling/delivery/delivery-settings';
import type { Settings } from '@motorcycle-parts/shared/settings';
import type { ReactElement } from 'react';
import { amountText } from '../../platform/forms/amount-text.ts';
import { Field, FieldRow } from '../../platform/forms/Field.tsx';
import { Repeated } from '../../platform/forms/Repeated.tsx';
import {
  atMost,
  filled,
  money,
  optional,
  VALUE_REQUIRED,
  webAddress,
} from '../../platform/forms/validators.ts';
import { Section } from '../../platform/layout/Section.tsx';
import { CountriesField } from './CountriesField.tsx';
import { SettingsForm, type TabProps } from './SettingsForm.tsx';

type Method = Omit<DeliveryMethod, 'price' | 'freeAbove'> & { price: string; freeAbove: string };

function toSettings({ methods }: { methods: Method[] }): Partial<Settings> {
  return {
    deliveryMethods: methods.map((method) => ({
      ...method,
      price: Number(method.price),
      freeAbove: method.freeAbove.trim() ? Number(method.freeAbove) : null,
    })),
  };
}

export function DeliveryTab({ shop }: TabProps): ReactElement {
  const { currency, seller } = shop;
  const methods = shop.deliveryMethods.map((method) => ({
    ...method,
    price: amountText(method.price, currency),
    freeAbove: amountText(method.freeAbove, currency),
  }));
  const blank = (): Method => ({
    id: randomId(),
    name: '',
    countries: seller.country ? [seller.country] : [],
    price: '',
    freeAbove: '',
    trackingUrl: '',
  });

  return (
    <SettingsForm shop={shop} values={{ methods }} toSettings={toSettings}>
      <Section
        title="Delivery"
        hint="Customers can always collect, free. They are also offered each method that goes to their country."
      >
        <Repeated
          source="methods"
          noun="delivery method"
          max={LIMITS.deliveryMethods}
          blank={blank}
          none="Collection only. If that is right for your shop, save it as it is."
        >
          {(method) => (
            <>
              <FieldRow>
                <Field
                  source={`${method}.name`}
                  label="Name"
                  validate={[filled('Name is Required'), atMost(LIMITS.label)]}
                />
                <Field
                  source={`${method}.price`}
                  label={`Price (${currency})`}
                  keyboard="decimal"
                  validate={[filled(VALUE_REQUIRED), money(currency, LIMITS.price)]}
                />
                <Field
                  source={`${method}.freeAbove`}
                  label="Free above (optional)"
                  keyboard="decimal"
                  helperText="Once the goods reach this"
                  validate={optional(money(currency, LIMITS.total))}
                />
              </FieldRow>
              <CountriesField source={`${method}.countries`} />
              <Field
                source={`${method}.trackingUrl`}
                type="url"
                label="Tracking address (optional)"
                placeholder="https://example.com/track/{number}"
                helperText="Write {number} where the parcel's tracking number goes."
                validate={webAddress}
              />
            </>
          )}
        </Repeated>
      </Section>
    </SettingsForm>
  );
}
