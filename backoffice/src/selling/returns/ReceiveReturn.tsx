import {
  type Return,
  type ReturnLine,
  returnReceiptSchema,
} from '@motorcycle-parts/shared/selling/returns/return-schemas';
import type { ReactElement, ReactNode } from 'react';
import { BooleanInput } from 'react-admin';
import { useFormContext, useWatch } from 'react-hook-form';
import { Detail } from '../../platform/display/Text.tsx';
import { FormDialog } from '../../platform/forms/FormDialog.tsx';
import { FigureInput } from '../../platform/forms/inputs.tsx';
import { Panel } from '../../platform/layout/Section.tsx';
import { UnitsRow, upTo } from '../lines/UnitsRow.tsx';
import { canReceive } from './ReturnStatus.tsx';
import { type ReceiptValues, receiptValues, receivedUnits } from './receipt-values.ts';

function LineInputs({ line, index }: { line: ReturnLine; index: number }): ReactElement {
  const { getValues, setValue } = useFormContext<ReceiptValues>();
  const restock = `lines.${index}.restock` as const;

  function followDown(typed: string): void {
    if (/^\d+$/.test(typed) && Number(getValues(restock)) > Number(typed))
      setValue(restock, typed, { shouldDirty: true });
  }

  return (
    <UnitsRow name={line.name} detail={[line.sku, `${line.awaited} awaited`].filter(Boolean).join(' · ')}>
      <FigureInput
        source={`lines.${index}.quantity`}
        label="Came back"
        validate={upTo(line.awaited)}
        onChange={({ target }) => followDown(target.value)}
      />
      <FigureInput
        source={restock}
        label="Fit to sell"
        validate={(units: string, values: ReceiptValues) =>
          upTo(Number(values.lines[index]?.quantity) || 0)(units)
        }
      />
    </UnitsRow>
  );
}

function ReceiptInputs({ item }: { item: Return }): ReactElement {
  return (
    <Panel>
      {item.lines.map(
        (line, index) => line.awaited > 0 && <LineInputs key={line.lineId} line={line} index={index} />,
      )}
      <Detail>
        Those that are fit to sell go back into stock, and first to any order that waits for them.
      </Detail>
    </Panel>
  );
}

/** Lets a refund or an exchange receive the parts in the same go. */
export function ReceiveTooInputs({ item }: { item: Return }): ReactNode {
  const isBack: boolean = useWatch({ name: 'isBack' });
  if (!canReceive(item)) return null;
  return (
    <>
      <BooleanInput
        source="isBack"
        label="The parts are back"
        helperText={!isBack && 'If they come later, you can still receive them.'}
      />
      {isBack && <ReceiptInputs item={item} />}
    </>
  );
}

export function ReceiveReturn({ item }: { item: Return }): ReactElement {
  return (
    <FormDialog
      wide
      title={`Receive ${item.number}`}
      submit="Receive"
      schema={returnReceiptSchema}
      values={receiptValues(item)}
      transform={(values) => ({ lines: receivedUnits(item, values) })}
      create={`returns/${item._id}/receive`}
      done="Parts received"
    >
      <ReceiptInputs item={item} />
    </FormDialog>
  );
}
