import { describeWait } from '@motorcycle-parts/shared/catalogue/parts/wait-words';
import { wholeNumber } from '@motorcycle-parts/shared/platform/api/fields';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import { Box, Link, Stack } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { TextInput, useSimpleFormIteratorItem } from 'react-admin';
import { flushSync } from 'react-dom';
import { useFormContext, useWatch } from 'react-hook-form';
import { PartPicture } from '../../catalogue/images/PartPicture.tsx';
import { useCan } from '../../people/roles/Can.tsx';
import { amountText } from '../../platform/display/figures.tsx';
import { Clamp, Detail } from '../../platform/display/Text.tsx';
import { Group } from '../../platform/forms/GroupsInput.tsx';
import { FigureInput, MoneyInput } from '../../platform/forms/inputs.tsx';
import { follows } from '../../platform/forms/validation.ts';
import type { CounterLine, CounterValues } from './counter-values.ts';
import { focusAtOnce } from './focus-at-once.ts';
import { LineTotal, QUANTITY_WIDTH, useOnToNextPart } from './line-parts.tsx';
import type { Adding } from './use-adding.ts';
import { useCounterQuote } from './use-counter-quote.ts';

function OwnPriceInputs({ currency, adding }: { currency: string; adding: Adding }): ReactElement {
  const onKeyDown = useOnToNextPart(adding);
  return (
    <Stack direction="row" sx={{ gap: 1.5, pl: { sm: 7.5 } }}>
      <MoneyInput
        source="ownPrice.price"
        label="Unit price"
        currency={currency}
        onKeyDown={onKeyDown}
        onFocus={({ target }) => target.select()}
        sx={{ width: 110, flexShrink: 0 }}
      />
      <TextInput
        source="ownPrice.reason"
        label="Reason"
        placeholder="Only the team sees it"
        onKeyDown={onKeyDown}
      />
    </Stack>
  );
}

export function PartLine({ adding }: { adding: Adding }): ReactNode {
  const { index } = useSimpleFormIteratorItem();
  const line: CounterLine | undefined = useWatch({ name: 'lines' })[index];
  const { setValue } = useFormContext<CounterValues>();
  const onKeyDown = useOnToNextPart(adding);
  const mayOverride = useCan('prices.override');
  const quoted = useCounterQuote().data?.lines.find(({ partId }) => partId === line?.part?._id);
  if (!line?.part) return null;

  const { name, img, sku, currency, yourPrice, maxqty, backorder } = quoted?.part ?? line.part;
  const price = quoted?.price ?? yourPrice;
  const hasOwnPrice = Boolean(line.ownPrice);
  const facts = [sku, formatMoney(price, currency), `${maxqty} available`];
  const warning = quoted && (quoted.part ? describeWait(quoted, 'held') : 'This part is no longer sold.');

  function switchPrice(): void {
    const own = { price: amountText(quoted?.shelfPrice ?? price, currency), reason: '' };
    flushSync(() => setValue(`lines.${index}.ownPrice`, hasOwnPrice ? null : own, { shouldDirty: true }));
    if (!hasOwnPrice) focusAtOnce(`lines.${index}.ownPrice.price`);
  }

  return (
    <Group name={() => name}>
      <Stack direction="row" sx={{ alignItems: 'flex-start', gap: { xs: 1, sm: 1.5 } }}>
        <Box sx={{ display: { xs: 'none', sm: 'flex' }, mt: 1 }}>
          <PartPicture img={img} size={48} />
        </Box>
        <Box sx={{ flex: 1, minWidth: 0, alignSelf: 'center' }}>
          <strong>
            <Clamp lines={3}>{name}</Clamp>
          </strong>
          <Detail>{facts.filter(Boolean).join(' · ')}</Detail>
          {mayOverride && (
            <Link
              component="button"
              type="button"
              variant="caption"
              onClick={switchPrice}
              sx={{ minHeight: 24 }}
            >
              {hasOwnPrice ? 'Use the usual price' : 'Change price'}
            </Link>
          )}
          {warning && (
            <Box role="status" sx={{ fontWeight: 600, color: 'warning.main' }}>
              {warning}
            </Box>
          )}
        </Box>
        <FigureInput
          source="quantity"
          label="Quantity"
          onKeyDown={onKeyDown}
          validate={follows(wholeNumber(1, backorder || adding.anyQuantity ? LIMITS.quantity : maxqty))}
          sx={QUANTITY_WIDTH}
        />
        <LineTotal total={quoted?.total} />
      </Stack>
      {hasOwnPrice && <OwnPriceInputs currency={currency} adding={adding} />}
    </Group>
  );
}
