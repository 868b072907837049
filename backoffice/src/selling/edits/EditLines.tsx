import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { wholeNumber } from '@motorcycle-parts/shared/platform/api/fields';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type { Order, OrderLine } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import RemoveIcon from '@mui/icons-material/DeleteOutlined';
import UndoIcon from '@mui/icons-material/Undo';
import { Box, IconButton, Stack } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { useFieldArray, useFormContext, useWatch } from 'react-hook-form';
import { PartPicture } from '../../catalogue/images/PartPicture.tsx';
import { Clamp, Detail } from '../../platform/display/Text.tsx';
import { FigureInput, ignoreEnter } from '../../platform/forms/inputs.tsx';
import { follows } from '../../platform/forms/validation.ts';
import { Section } from '../../platform/layout/Section.tsx';
import { AddPartInput, describeStock } from '../lines/AddPartInput.tsx';
import { unsentOf } from '../lines/lines-left.ts';
import { unitsKey } from '../lines/UnitsRow.tsx';
import type { EditValues } from './edit-values.ts';

interface RowProps {
  part: Pick<Part, 'name' | 'img'> & { partId?: string };
  detail: string;
  isRemoved?: boolean;
  children?: ReactNode;
}

function LineRow({ part, detail, isRemoved, children }: RowProps): ReactElement {
  return (
    <Stack
      role="group"
      aria-label={part.name}
      direction="row"
      sx={{ alignItems: 'center', gap: { xs: 1, sm: 1.5 } }}
    >
      <Box sx={{ display: { xs: 'none', sm: 'flex' } }}>
        {part.partId !== '' && <PartPicture img={part.img} size={48} />}
      </Box>
      <Box
        sx={{ flex: 1, minWidth: 0, fontWeight: 600, textDecoration: isRemoved ? 'line-through' : 'none' }}
      >
        <Clamp lines={3}>{part.name}</Clamp>
        <Detail>{detail}</Detail>
      </Box>
      {children}
    </Stack>
  );
}

/** It ignores Enter, which would save the change, and perhaps refund it, before its price has been read. */
function Quantity({ source, min }: { source: string; min: number }): ReactElement {
  return (
    <FigureInput
      source={source}
      label="To send"
      onKeyDown={ignoreEnter}
      validate={follows(wholeNumber(min, LIMITS.quantity))}
      sx={{ width: { xs: 76, sm: 110 } }}
    />
  );
}

function RowButton({
  label,
  icon,
  onClick,
}: {
  label: string;
  icon: ReactNode;
  onClick: () => void;
}): ReactElement {
  return (
    <IconButton aria-label={label} title={label} onClick={onClick} sx={{ mt: 2.5 }}>
      {icon}
    </IconButton>
  );
}

function OrderedLine({ line, currency }: { line: OrderLine; currency: string }): ReactElement {
  const source = `units.${unitsKey(line._id)}`;
  const { setValue } = useFormContext();
  const isRemoved = useWatch({ name: source }) === '0';
  const set = (units: number): void =>
    setValue(source, String(units), { shouldDirty: true, shouldValidate: true });
  const facts = [
    line.sku,
    formatMoney(line.price, currency),
    line.shipped && `${line.shipped} sent`,
    line.waiting && `${line.waiting} not in stock`,
  ];
  return (
    <LineRow part={line} detail={facts.filter(Boolean).join(' · ')} isRemoved={isRemoved}>
      <Quantity source={source} min={0} />
      {isRemoved ? (
        <RowButton label="Keep" icon={<UndoIcon />} onClick={() => set(unsentOf(line))} />
      ) : (
        <RowButton label="Remove" icon={<RemoveIcon />} onClick={() => set(0)} />
      )}
    </LineRow>
  );
}

export function EditLines({ order }: { order: Order }): ReactElement {
  const { getValues, setValue } = useFormContext<EditValues>();
  const { fields, append, remove } = useFieldArray<EditValues, 'added'>({ name: 'added' });

  function add(part: Part): void {
    const index = getValues('added').findIndex((each) => each.part._id === part._id);
    if (index < 0) append({ part, quantity: '1' }, { shouldFocus: false });
    else setValue(`added.${index}.quantity`, String((Number(getValues(`added.${index}.quantity`)) || 0) + 1));
  }

  return (
    <Section title="Parts still to send" hint="Those that stay keep their price. More are added at today's.">
      {order.lines.filter(unsentOf).map((line) => (
        <OrderedLine key={line._id} line={line} currency={order.currency} />
      ))}
      {fields.map(({ id, part }, index) => (
        <LineRow key={id} part={part} detail={`New · ${describeStock(part)}`}>
          <Quantity source={`added.${index}.quantity`} min={1} />
          <RowButton label="Remove" icon={<RemoveIcon />} onClick={() => remove(index)} />
        </LineRow>
      ))}
      <AddPartInput
        filter={{ visibility: 'visible' }}
        detail={describeStock}
        getOptionDisabled={({ maxqty, backorder }) => maxqty < 1 && !backorder}
        onAdd={add}
      />
    </Section>
  );
}
