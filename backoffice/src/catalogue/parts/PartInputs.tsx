import { newPartSchema, type PartDetail } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { addsTax } from '@motorcycle-parts/shared/catalogue/tax/tax-rates';
import type { ReactElement, ReactNode } from 'react';
import { Link, TextInput } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { Detail } from '../../platform/display/Text.tsx';
import { FigureInput, InputRow } from '../../platform/forms/inputs.tsx';
import { Columns, Section, Wrap } from '../../platform/layout/Section.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { CategoryInput } from '../categories/CategoryInput.tsx';
import { FitmentSection } from '../fitment/FitmentSection.tsx';
import { PicturesInput } from '../images/PicturesInput.tsx';
import { BreaksInput } from '../prices/BreaksInput.tsx';
import { SaleInputs } from '../prices/SaleInputs.tsx';
import { StockSummary } from '../stock/StockSummary.tsx';
import { ClassSelect, useClasses } from './ClassInput.tsx';
import { ExtraInputs } from './ExtraInputs.tsx';
import { Folded } from './Folded.tsx';
import { VisibilitySection } from './HiddenInput.tsx';
import { CopyFitmentDialog, PartInput } from './PartInput.tsx';
import { WarehouseInputs } from './WarehouseInputs.tsx';

export const PART_NAMES = { name: 'Name', description: 'Description', images: 'image' };

const MINIMUM_HINTS = {
  strict: 'Customers order more than this',
  inclusive: 'The fewest that can be ordered',
};

type Props = { part?: PartDetail };

/** Shown once the shop has a class besides the standard one. */
function ClassInputs(): ReactNode {
  const { tax, shipping } = useClasses();
  if (tax.length + shipping.length === 0) return null;
  return (
    <InputRow>
      {tax.length > 0 && <ClassSelect kind="tax" source="taxClass" />}
      {shipping.length > 0 && <ClassSelect kind="shipping" source="shippingClass" />}
    </InputRow>
  );
}

function PriceSection({ part }: Props): ReactElement {
  const shop = useShop();
  const [minqty, maxqty, backorder] = useWatch({ name: ['minqty', 'maxqty', 'backorder'] });
  const typed = newPartSchema
    .pick({ minqty: true, maxqty: true })
    .safeParse({ minqty, maxqty: part?.maxqty ?? maxqty });
  const limiting = backorder ? undefined : typed.data;
  return (
    <Section title="Price and stock">
      <InputRow>
        <FigureInput
          decimal
          source="price"
          label={`Price (${shop.currency})`}
          helperText={addsTax(shop) ? 'For one unit, before tax' : 'For one unit'}
        />
        <FigureInput
          source="minqty"
          label="Minimum quantity"
          helperText={MINIMUM_HINTS[shop.quantityLimits]}
        />
        {!part && (
          <FigureInput source="maxqty" label="Available quantity" helperText="What you have in stock" />
        )}
      </InputRow>
      {(part || limiting) && <StockSummary part={part} quantities={limiting} />}
      <ClassInputs />
      <Folded title="Sale" names={['sale.price', 'sale.from', 'sale.until']}>
        <SaleInputs part={part} />
      </Folded>
      <Folded title="Quantity prices" names={['breaks']}>
        <BreaksInput part={part} />
      </Folded>
      <ExtraInputs part={part} />
    </Section>
  );
}

function NumbersSection({ part }: Props): ReactElement {
  const replaced = part?.replacedNumbers.join(', ');
  return (
    <Section title="Part numbers" hint="Optional. Riders find the part by any of them, in any spelling.">
      <TextInput
        source="numbers"
        label="OEM and other numbers"
        helperText="One on each line, with its own maker’s first"
        multiline
        minRows={2}
        maxRows={10}
      />
      {replaced && <Detail>It also replaces {replaced}.</Detail>}
      <Folded title="Superseded by another part" names={['supersededBy']}>
        <PartInput
          source="supersededBy"
          label="Superseded by"
          helperText="This part’s numbers then lead riders to that one"
          except={part?._id}
        />
      </Folded>
    </Section>
  );
}

function FamilyInputs({ part }: Props): ReactElement {
  const others = part?.options.filter(({ _id }) => _id !== part._id) ?? [];
  return (
    <Folded title="Sizes and colours" names={['family', 'optionLabel']}>
      <Detail>Riders can switch between the parts of one family.</Detail>
      <InputRow min={240}>
        <TextInput source="family" helperText="The same on each, such as “Touring Helmet”" />
        <TextInput
          source="optionLabel"
          label="Option"
          helperText="What sets this one apart, such as “Black, M”"
        />
      </InputRow>
      {others.length > 0 && (
        <Wrap sx={{ gap: '4px 12px', typography: 'body2', overflowWrap: 'anywhere' }}>
          Also in this family:
          {others.map(({ _id, name, optionLabel }) => (
            <Link key={_id} to={`/parts/${_id}`}>
              {optionLabel || name}
            </Link>
          ))}
        </Wrap>
      )}
    </Folded>
  );
}

/** Only a new part needs a description and a picture: an imported one may have neither. */
export function PartInputs({ part }: Props): ReactElement {
  const side = (
    <>
      <Section title="Pictures">
        <PicturesInput />
      </Section>
      <VisibilitySection />
    </>
  );

  return (
    <>
      <Columns side={side}>
        <Section title="Details">
          <TextInput source="name" />
          <TextInput source="description" multiline minRows={4} maxRows={16} />
          <InputRow>
            <TextInput source="sku" label="SKU (optional)" />
            <TextInput source="brand" label="Brand (optional)" />
          </InputRow>
          <CategoryInput
            source="categoryPath"
            label="Category (optional)"
            helperText="A name, or a path such as Brakes > Pads"
          />
          <FamilyInputs part={part} />
        </Section>
        <PriceSection part={part} />
      </Columns>
      <WarehouseInputs part={part} />
      <Columns side={<NumbersSection part={part} />}>
        <FitmentSection
          partId={part?._id}
          copyDialog={(add) => <CopyFitmentDialog except={part?._id} add={add} />}
        />
      </Columns>
    </>
  );
}
