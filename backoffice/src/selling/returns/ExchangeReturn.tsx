import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import type { EditQuote } from '@motorcycle-parts/shared/selling/edits/edit-schemas';
import type { OrderDetail } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import {
  type Return,
  type ReturnLine,
  returnExchangeSchema,
} from '@motorcycle-parts/shared/selling/returns/return-schemas';
import { Box, Stack } from '@mui/material';
import { useQueryClient } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import type { Row } from '../../platform/api/data-provider.ts';
import { Detail } from '../../platform/display/Text.tsx';
import { FormDialog } from '../../platform/forms/FormDialog.tsx';
import { FigureInput } from '../../platform/forms/inputs.tsx';
import { LookupInput } from '../../platform/forms/LookupInput.tsx';
import { QuoteSummary } from '../edits/QuoteSummary.tsx';
import { describeStock } from '../lines/AddPartInput.tsx';
import { upTo } from '../lines/UnitsRow.tsx';
import { LiveQuote, quoteKey } from './LiveQuote.tsx';
import { ReceiveTooInputs } from './ReceiveReturn.tsx';
import { OfflineInput } from './RefundReturn.tsx';
import { type ReceiptValues, receiptValues, receivedUnits } from './receipt-values.ts';

interface Values extends ReceiptValues {
  /** One for each line that is exchanged. */
  add: { partId: string; quantity: string }[];
  offline: boolean;
}

function ReplacementInputs({ line, index }: { line: ReturnLine; index: number }): ReactElement {
  const isNeeded = (partId: string, { add }: Values): string | undefined =>
    !partId && Number(add[index]?.quantity) > 0 ? 'Choose a part, or a quantity of 0' : undefined;
  return (
    <Stack role="group" aria-label={`Instead of ${line.name}`} sx={{ gap: 1.5 }}>
      <Detail lines={2}>{`Instead of ${line.name}`}</Detail>
      <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr) 90px', gap: 1.5 }}>
        <LookupInput<Row<Part>>
          source={`add.${index}.partId`}
          reference="parts"
          filter={{ visibility: 'visible' }}
          label="Send"
          placeholder="Name, SKU or number"
          detail={describeStock}
          validate={isNeeded}
        />
        <FigureInput source={`add.${index}.quantity`} label="Quantity" validate={upTo(LIMITS.quantity)} />
      </Box>
    </Stack>
  );
}

export function ExchangeReturn({ item, order }: { item: Return; order: OrderDetail }): ReactElement {
  const queryClient = useQueryClient();
  const step = `returns/${item._id}/exchange`;
  const quotes = `${step}/quote`;
  const lines = item.lines.filter(({ held }) => held > 0);
  // The same part would not fit again.
  const add = lines.map(({ partId, held }) => ({
    partId: item.reason === 'did_not_fit' ? '' : partId,
    quantity: String(partId ? held : 0),
  }));

  const toQuote = (values: Values): object => ({
    received: receivedUnits(item, values),
    add: values.add.filter(({ quantity }) => Number(quantity) !== 0),
    offline: values.offline,
  });
  // The request names the difference that was shown, so that the server makes no exchange for another.
  function transform(values: Values): object {
    const request = toQuote(values);
    return {
      ...request,
      difference: queryClient.getQueryData<EditQuote>(quoteKey(quotes, request))?.difference,
    };
  }

  return (
    <FormDialog
      wide
      title={`Exchange ${item.number}`}
      submit="Exchange"
      schema={returnExchangeSchema}
      values={{ ...receiptValues(item), add, offline: false }}
      transform={transform}
      create={step}
      onError={() => queryClient.resetQueries({ queryKey: [quotes] })}
      done="Exchange made"
      next={() => `/orders/${order._id}`}
    >
      <ReceiveTooInputs item={item} />
      {lines.map((line, index) => (
        <ReplacementInputs key={line.lineId} line={line} index={index} />
      ))}
      <OfflineInput order={order} />
      <LiveQuote<Values, EditQuote> resource={quotes} schema={returnExchangeSchema} transform={toQuote}>
        {(quote) => <QuoteSummary order={order} quote={{ ...quote, changes: [] }} />}
      </LiveQuote>
    </FormDialog>
  );
}
