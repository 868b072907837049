import { LIMITS } from '@motorcycle-parts/shared/api/limits';
import type { Part } from '@motorcycle-parts/shared/parts/part-schemas';
import type { ShopInfo } from '@motorcycle-parts/shared/settings/settings-schemas';
import Checkbox from '@mui/material/Checkbox';
import FormControlLabel from '@mui/material/FormControlLabel';
import type { ReactElement } from 'react';
import { useController } from 'react-hook-form';
import { Field, FieldRow } from '../forms/Field.tsx';
import { atMost, filled, money, quantity, VALUE_REQUIRED } from '../forms/validators.ts';
import { Columns, Section } from '../layout/Section.tsx';
import { PictureInput } from './PictureInput.tsx';
import { StockSummary } from './StockSummary.tsx';

const valueRequired = filled(VALUE_REQUIRED);

function HiddenInput(): ReactElement {
  const { value, onChange } = useController({ name: 'hidden' }).field;
  return (
    <FormControlLabel
      label="Hide from the shop"
      sx={{ my: -1 }}
      control={<Checkbox checked={value} onChange={(_, checked) => onChange(checked)} />}
    />
  );
}

/** Only a new part needs a description and a picture: an imported one may have neither. */
export function PartInputs({ shop, part }: { shop: ShopInfo; part?: Part }): ReactElement {
  const side = (
    <>
      <Section title="Picture">
        <PictureInput required={!part} />
      </Section>
      <Section title="Visibility" hint="Customers cannot see or order a hidden part.">
        <HiddenInput />
      </Section>
    </>
  );

  return (
    <Columns side={side}>
      <Section title="Details">
        <Field source="name" label="Name" validate={[filled('Name is Required'), atMost(LIMITS.partName)]} />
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
            helperText="For one unit"
            validate={[valueRequired, money(shop.currency, LIMITS.price)]}
          />
          <Field
            source="minqty"
            label="Minimum quantity"
            keyboard="numeric"
            helperText="0 lets customers buy just one"
            validate={[valueRequired, quantity]}
          />
          <Field
            source="maxqty"
            label="Available quantity"
            keyboard="numeric"
            helperText="Not counting reserved units"
            validate={[valueRequired, quantity]}
          />
        </FieldRow>
        <StockSummary limits={shop.quantityLimits} part={part} />
      </Section>
    </Columns>
  );
}
