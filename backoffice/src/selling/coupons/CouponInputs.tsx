import { joinPath } from '@motorcycle-parts/shared/catalogue/categories/category-path';
import { fold } from '@motorcycle-parts/shared/platform/text/fold';
import { Button, Stack } from '@mui/material';
import type { ReactElement } from 'react';
import { AutocompleteArrayInput, DateInput, TextInput } from 'react-admin';
import { useFormContext, useWatch } from 'react-hook-form';
import { useCategories } from '../../catalogue/categories/use-categories.ts';
import { useFacets } from '../../catalogue/parts/use-facets.ts';
import { Detail } from '../../platform/display/Text.tsx';
import type { Described } from '../../platform/forms/inputs.tsx';
import { choicesOf, FigureInput, InputRow, MoneyInput, RadioInput } from '../../platform/forms/inputs.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { Pending } from '../../platform/layout/States.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import type { CouponValues } from './coupon-values.ts';

const KINDS: Described<CouponValues['kind']>[] = [
  { id: 'percent', name: 'A percentage off' },
  { id: 'amount', name: 'An amount off' },
  { id: 'free_delivery', name: 'Free delivery' },
];

/** Without the letters and digits that look alike. */
const SIGNS = 'ABCDEFGHJKLMNPQRSTUVWXYZ23456789';

/** Without a `matchSuggestion`, react-admin applies the limit before it looks for what was typed. */
const PICKING = {
  translateChoice: false,
  autoHighlight: true,
  suggestionLimit: 100,
  matchSuggestion: (typed: string, { name }: { name: string }) => fold(name).includes(fold(typed)),
};

function randomCode(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => SIGNS[byte % SIGNS.length]).join('');
}

function OfferInputs(): ReactElement {
  const { currency } = useShop();
  const { setValue } = useFormContext<CouponValues>();
  const kind = useWatch<CouponValues, 'kind'>({ name: 'kind' });
  return (
    <Section title="Offer">
      <Stack direction="row" sx={{ gap: 1, alignItems: 'flex-start', maxWidth: 480 }}>
        <TextInput
          source="code"
          label="Code"
          autoComplete="off"
          helperText="Customers may type it in any case."
        />
        <Button
          sx={{ mt: 3, flexShrink: 0 }}
          onClick={() => setValue('code', randomCode(), { shouldDirty: true, shouldValidate: true })}
        >
          Make one up
        </Button>
      </Stack>
      <RadioInput source="kind" label="It gives" choices={KINDS} />
      {kind === 'percent' && (
        <FigureInput decimal source="percent" label="Percentage" sx={{ maxWidth: 200 }} />
      )}
      {kind === 'amount' && (
        <MoneyInput
          currency={currency}
          source="amount"
          label={`Amount (${currency})`}
          sx={{ maxWidth: 200 }}
        />
      )}
      {kind === 'free_delivery' && (
        <Detail>By any method. Surcharges for shipping classes are still paid.</Detail>
      )}
    </Section>
  );
}

function ScopeInputs(): ReactElement {
  const [categoryIds, brands] = useWatch<CouponValues, ['categoryIds', 'brands']>({
    name: ['categoryIds', 'brands'],
  });
  const tree = useCategories();
  const categories = tree.data?.items;
  const { facets, ...ofBrands } = useFacets();
  const failed = [tree, ofBrands].find(({ error }) => error);
  // What is chosen stays in sight when the shop no longer has it, because it still limits the coupon.
  const categoryNames = Object.fromEntries(
    categories ? categoryIds.map((id) => [id, 'A deleted category']) : [],
  );
  for (const { _id, path } of categories ?? []) categoryNames[_id] = joinPath(path);
  const brandNames = new Set([...brands, ...(facets?.brands.map(({ value }) => value) ?? [])]);
  return (
    <Section
      title="Parts"
      hint="Leave both empty for every part. With both, a part must be in one of the categories and of one of the brands."
    >
      {failed && <Pending query={failed} />}
      <InputRow min={260}>
        <AutocompleteArrayInput
          source="categoryIds"
          label="Categories (optional)"
          helperText="With all the levels below them"
          choices={choicesOf(categoryNames).sort((a, b) => a.name.localeCompare(b.name))}
          {...PICKING}
        />
        <AutocompleteArrayInput
          source="brands"
          label="Brands (optional)"
          choices={[...brandNames].sort().map((name) => ({ id: name, name }))}
          {...PICKING}
        />
      </InputRow>
    </Section>
  );
}

function LimitInputs(): ReactElement {
  const { currency, timeZone } = useShop();
  return (
    <Section title="Limits" hint="Each is optional. An order that is cancelled gives its use back.">
      <InputRow>
        <MoneyInput
          currency={currency}
          source="minimum"
          label={`Minimum (${currency})`}
          helperText="Of all the parts in the order"
        />
        <FigureInput source="uses" label="Uses in all" />
        <FigureInput source="usesEach" label="Uses per customer" helperText="Counted by e-mail address" />
      </InputRow>
      <InputRow>
        <DateInput source="from" label="First day" helperText={`By the shop's time zone (${timeZone})`} />
        <DateInput
          source="until"
          label="Last day"
          validate={(until, { from }) =>
            until && from && until < from ? 'Must not be before the first day' : undefined
          }
        />
      </InputRow>
    </Section>
  );
}

export function CouponInputs(): ReactElement {
  return (
    <>
      <OfferInputs />
      <LimitInputs />
      <ScopeInputs />
    </>
  );
}
