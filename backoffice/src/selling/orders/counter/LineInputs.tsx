import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import DeleteIcon from '@mui/icons-material/DeleteOutline';
import Box from '@mui/material/Box';
import IconButton from '@mui/material/IconButton';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { useFieldArray, useFormContext } from 'react-hook-form';
import { PartPicture } from '../../../catalogue/parts/PartPicture.tsx';
import { Clamp } from '../../../platform/display/Clamp.tsx';
import { Detail } from '../../../platform/display/Detail.tsx';
import { Field } from '../../../platform/forms/Field.tsx';
import { Lookup } from '../../../platform/forms/Lookup.tsx';
import { between } from '../../../platform/forms/validators.ts';
import { Section } from '../../../platform/layout/Section.tsx';
import type { CounterValues } from './counter-values.ts';

function describe({ sku, price, currency, maxqty }: Part): string {
  return [sku, formatMoney(price, currency), `${maxqty} available`].filter(Boolean).join(' · ');
}

export function LineInputs(): ReactElement {
  const { getValues } = useFormContext<CounterValues>();
  const { fields, append, update, remove } = useFieldArray<CounterValues, 'lines'>({ name: 'lines' });

  function add(part: Part): void {
    const lines = getValues('lines');
    const index = lines.findIndex((line) => line.part._id === part._id);
    if (index < 0) append({ part, quantity: '1' }, { shouldFocus: false });
    else update(index, { part, quantity: String((Number(lines[index]?.quantity) || 0) + 1) });
  }

  return (
    <Section title="Parts" hint="Here you can sell any quantity that is available, down to the last unit.">
      <Lookup<Part>
        path="/parts"
        label="Add a part"
        placeholder="Name, SKU or number"
        detail={describe}
        unavailable={(part) => part.maxqty < 1}
        onPick={add}
      />
      {fields.map(({ id, part }, index) => (
        <Stack
          key={id}
          role="group"
          aria-label={part.name}
          direction="row"
          sx={{ alignItems: 'center', gap: { xs: 1, sm: 1.5 } }}
        >
          <Box sx={{ display: { xs: 'none', sm: 'flex' } }}>
            <PartPicture img={part.img} size={48} />
          </Box>
          <Box sx={{ flex: 1, minWidth: 0 }}>
            <Typography sx={{ fontWeight: 600 }}>
              <Clamp lines={3}>{part.name}</Clamp>
            </Typography>
            <Detail>{describe(part)}</Detail>
          </Box>
          <Field
            source={`lines.${index}.quantity`}
            label="Quantity"
            keyboard="numeric"
            validate={between(1, part.maxqty)}
            sx={{ width: { xs: 68, sm: 110 } }}
          />
          <IconButton
            edge="end"
            aria-label={`Remove ${part.name}`}
            onClick={() => remove(index)}
            sx={{ mt: 3 }}
          >
            <DeleteIcon />
          </IconButton>
        </Stack>
      ))}
    </Section>
  );
}
