import AddIcon from '@mui/icons-material/Add';
import { Button, Stack } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import {
  ArrayInput,
  SimpleFormIterator,
  TextInput,
  useSimpleFormIterator,
  useSimpleFormIteratorItem,
} from 'react-admin';
import { useFormContext, useWatch } from 'react-hook-form';
import { ClassSelect, useClasses } from '../../catalogue/parts/ClassInput.tsx';
import { useCan } from '../../people/roles/Can.tsx';
import { Group } from '../../platform/forms/GroupsInput.tsx';
import { FigureInput, MoneyInput } from '../../platform/forms/inputs.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import type { ExtraLine } from './counter-values.ts';
import { LINES_STYLE, LineTotal, QUANTITY_WIDTH, useOnToNextPart } from './line-parts.tsx';
import type { Adding } from './use-adding.ts';
import { useCounterQuote } from './use-counter-quote.ts';

const BLANK: ExtraLine = { name: '', quantity: '1', price: '', taxClass: '' };

function AddExtra(): ReactElement {
  const { add } = useSimpleFormIterator();
  const { clearErrors } = useFormContext();
  function addBlank(): void {
    clearErrors('lines.root');
    add(BLANK);
  }
  return (
    <Button startIcon={<AddIcon />} onClick={addBlank}>
      Add free text
    </Button>
  );
}

function Extra({ adding }: { adding: Adding }): ReactElement {
  const { index } = useSimpleFormIteratorItem();
  const { currency } = useShop();
  const total = useCounterQuote().data?.extras[index];
  const onKeyDown = useOnToNextPart(adding);
  return (
    <Group name={(place) => `free text ${place}`}>
      <Stack direction="row" sx={{ flexWrap: 'wrap', gap: { xs: 1, sm: 1.5 } }}>
        <TextInput
          source="name"
          label="Description"
          placeholder="Such as Fitting"
          onKeyDown={onKeyDown}
          sx={{ flex: '1 1 180px' }}
        />
        {useClasses().tax.length > 0 && (
          <ClassSelect kind="tax" source="taxClass" label="Tax class" sx={{ width: 120 }} />
        )}
        <MoneyInput
          source="price"
          label="Unit price"
          currency={currency}
          onKeyDown={onKeyDown}
          sx={{ width: 96 }}
        />
        <FigureInput source="quantity" label="Quantity" onKeyDown={onKeyDown} sx={QUANTITY_WIDTH} />
        <LineTotal total={total} />
      </Stack>
    </Group>
  );
}

/** Lines of free text, such as fitting. */
export function ExtraInputs({ adding }: { adding: Adding }): ReactNode {
  const mayAdd = useCan('prices.override');
  const hasAny = useWatch({ name: 'extras' }).length > 0;
  if (!mayAdd && !hasAny) return null;
  return (
    <ArrayInput source="extras">
      <SimpleFormIterator disableAdd={!mayAdd} addButton={<AddExtra />} sx={LINES_STYLE}>
        <Extra adding={adding} />
      </SimpleFormIterator>
    </ArrayInput>
  );
}
