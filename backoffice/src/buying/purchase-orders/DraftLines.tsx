import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { Box } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { ArrayInput, SimpleFormIterator, useSimpleFormIteratorItem } from 'react-admin';
import { useFormContext, useWatch } from 'react-hook-form';
import { Detail } from '../../platform/display/Text.tsx';
import { Group } from '../../platform/forms/GroupsInput.tsx';
import { FigureInput, MoneyInput } from '../../platform/forms/inputs.tsx';
import { Section, Wrap } from '../../platform/layout/Section.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { AddPartInput } from '../../selling/lines/AddPartInput.tsx';

interface DraftLine {
  partId: string;
  name: string;
  sku: string;
  quantity: string;
  cost: string;
}

export interface DraftValues {
  supplierId: string;
  note: string;
  pick: string;
  lines: DraftLine[];
}

function Line(): ReactNode {
  const { currency } = useShop();
  const line: DraftLine | undefined = useWatch({ name: `lines.${useSimpleFormIteratorItem().index}` });
  if (!line) return null;
  return (
    <Group name={() => line.name}>
      <Wrap>
        <Box sx={{ flex: '1 1 200px', minWidth: 0, overflowWrap: 'anywhere' }}>
          <strong>{line.name}</strong>
          <Detail>{line.sku}</Detail>
        </Box>
        <FigureInput source="quantity" label="Quantity" sx={{ width: 96 }} />
        <MoneyInput source="cost" label="Unit cost" currency={currency} sx={{ width: 120 }} />
      </Wrap>
    </Group>
  );
}

export function DraftLines(): ReactElement {
  const form = useFormContext<DraftValues>();

  function add(part: Part): void {
    const lines = form.getValues('lines');
    const { _id: partId, name, sku } = part;
    const line = lines.find((each) => each.partId === partId) ?? {
      partId,
      name,
      sku,
      quantity: '1',
      cost: '',
    };
    form.setValue('lines', [line, ...lines.filter((each) => each !== line)], { shouldDirty: true });

    form.clearErrors('lines');
  }

  return (
    <Section title="Parts" hint="Leave a cost empty to take the supplier’s.">
      <AddPartInput
        detail={({ sku, maxqty }) => [sku, `${maxqty} available`].filter(Boolean).join(' · ')}
        onAdd={add}
      />
      <ArrayInput
        source="lines"
        validate={(lines: DraftLine[]) => (lines.length ? undefined : 'Add at least one part.')}
      >
        <SimpleFormIterator disableAdd>
          <Line />
        </SimpleFormIterator>
      </ArrayInput>
    </Section>
  );
}
