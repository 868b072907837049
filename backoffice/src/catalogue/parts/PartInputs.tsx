import type { PartDetail } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { addsTax } from '@motorcycle-parts/shared/catalogue/tax/tax-rates';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import type { ShopInfo } from '@motorcycle-parts/shared/settings';
import Stack from '@mui/material/Stack';
import type { ReactElement } from 'react';
import { Field, FieldRow } from '../../platform/forms/Field.tsx';
import { CheckField } from '../../platform/forms/Options.tsx';
import { atMost, filled, money, quantity, VALUE_REQUIRED } from '../../platform/forms/validators.ts';
import { Columns, Section } from '../../platform/layout/Section.tsx';
import { FitmentSection } from '../fitment/FitmentSection.tsx';
import { StockHistory } from '../stock/StockHistory.tsx';
import { FamilySection } from './FamilySection.tsx';
import { NumbersSection } from './NumbersSection.tsx';
import { PictureInput } from './PictureInput.tsx';
import { StockSummary } from './StockSummary.tsx';

const valueRequired = filled(VALUE_REQUIRED);

/** Only a new part needs a description and a picture: an imported one may have neither. */
export function PartInputs({ shop, part }: { shop: ShopInfo; part?: PartDetail }): ReactElement {
  const side = (
    <>
      <Section title="Picture">
        <PictureInput required={!part} />
      </Section>
      <Section title="Visibility" hint="Customers cannot see or order a hidden part.">
        <CheckField source="hidden" label="Hide from the shop" />
      </Section>
    </>
  );

  return (
    <Stack spacing={2}>
      <Columns side={side}>
        <Section title="Details">
          <Field
            source="name"
            label="Name"
            validate={[filled('Name is Required'), atMost(LIMITS.partName)]}
          />
          <Field
            source="description"
            label="Description"
            multiline
            minRows={4}
            maxRows={16}
            validate={[...(part ? [] : [filled('Description is Required')]), atMost(LIMITS.description)]}
          />
          <FieldRow>
            <Field source="sku" label="SKU (optional)" validate={atMost(LIMITS.sku)} />
            <Field source="brand" label="Brand (optional)" validate={atMost(LIMITS.label)} />
            <Field source="category" label="Category (optional)" validate={atMost(LIMITS.label)} />
          </FieldRow>
        </Section>
        <Section title="Price and stock">
          <FieldRow>
            <Field
              source="price"
              label={`Price (${shop.currency})`}
              keyboard="decimal"
              helperText={addsTax(shop) ? 'For one unit, before tax' : 'For one unit'}
              validate={[valueRequired, money(shop.currency, LIMITS.price)]}
            />
            <Field
              source="minqty"
              label="Minimum quantity"
              keyboard="numeric"
              helperText="0 lets customers buy just one"
              validate={[valueRequired, quantity]}
            />
            {!part && (
              <Field
                source="maxqty"
                label="Available quantity"
                keyboard="numeric"
                helperText="What you have in stock"
                validate={[valueRequired, quantity]}
              />
            )}
          </FieldRow>
          <StockSummary limits={shop.quantityLimits} part={part} />
        </Section>
      </Columns>
      <Columns side={<NumbersSection part={part} />}>
        <FitmentSection partId={part?._id} />
        <FamilySection part={part} />
      </Columns>
      {part && <StockHistory partId={part._id} />}
    </Stack>
  );
}
