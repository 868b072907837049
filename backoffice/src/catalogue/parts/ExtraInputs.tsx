import { Box, Typography } from '@mui/material';
import { type ReactElement, useState } from 'react';
import { TextInput } from 'react-admin';
import { useFormState, useWatch } from 'react-hook-form';
import { FigureInput, InputRow } from '../../platform/forms/inputs.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';

const NAMES = ['barcode', 'weight', 'cost'];

/** Barcode, weight and cost. They are folded away unless the part has one of them, or one is wrong. */
export function ExtraInputs(): ReactElement {
  const { currency } = useShop();
  const [isOpen, setOpen] = useState(useWatch({ name: NAMES }).some(Boolean));
  const { errors } = useFormState({ name: NAMES });
  return (
    <details
      open={isOpen || NAMES.some((name) => errors[name])}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <Typography
        component="summary"
        variant="button"
        color="primary"
        sx={{ cursor: 'pointer', width: 'fit-content' }}
      >
        Barcode, weight and cost
      </Typography>
      <Box sx={{ mt: 2 }}>
        <InputRow>
          <TextInput
            source="barcode"
            helperText="Type or scan it. Search finds it"
            // A scanner ends with Enter, which would save a form that is half filled in.
            onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
          />
          <FigureInput source="weight" label="Weight (g)" helperText="Of one unit, in grams" />
          <FigureInput
            decimal
            source="cost"
            label={`Cost (${currency})`}
            helperText="Only managers and admins see it"
          />
        </InputRow>
      </Box>
    </details>
  );
}
