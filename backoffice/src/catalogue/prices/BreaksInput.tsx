import type { PartDetail } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { breaksProblem } from '@motorcycle-parts/shared/catalogue/prices/price-problems';
import { breaksField } from '@motorcycle-parts/shared/catalogue/prices/price-schemas';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import AddIcon from '@mui/icons-material/Add';
import DeleteIcon from '@mui/icons-material/DeleteOutlined';
import { Button, FormHelperText, IconButton, Stack, TextField } from '@mui/material';
import { type ReactElement, useId, useRef } from 'react';
import { type FieldValues, useController } from 'react-hook-form';
import { Detail } from '../../platform/display/Text.tsx';
import { rowsIn, rowsText } from '../../platform/forms/rows-text.ts';
import { follows } from '../../platform/forms/validation.ts';
import { useShop } from '../../platform/settings/use-shop.ts';
import { type BreakValues, breaksIn, breaksText } from './price-values.ts';

const { quantity: QUANTITY, price: PRICE } = breaksField.element.shape;
const CHECKS = { quantity: follows(QUANTITY), price: follows(PRICE) };

/** The lower prices of larger quantities, a row each. */
export function BreaksInput({ part }: { part?: PartDetail }): ReactElement {
  const { currency } = useShop();
  const problemId = useId();
  const addButton = useRef<HTMLButtonElement>(null);

  function validate(text: string, { price }: FieldValues): string | undefined {
    const { data: breaks } = breaksField.safeParse(breaksIn(text));
    if (!breaks) return 'Each row needs a quantity and a price.';
    // The list price may be lowered below stored breaks, which then have no effect.
    const isNew = Number(price) > 0 && text !== breaksText(part?.breaks ?? [], currency);
    const problem = isNew && breaksProblem(breaks, Number(price));
    return problem ? `Quantity prices ${problem}.` : undefined;
  }

  const { field, fieldState } = useController({ name: 'breaks', rules: { validate } });
  const rows = rowsIn<BreakValues>(field.value);
  const change = (changed: BreakValues[]): void => field.onChange(rowsText(changed));

  function input(row: BreakValues, place: number, name: keyof BreakValues): ReactElement {
    const isQuantity = name === 'quantity';
    const problem = fieldState.error && CHECKS[name](row[name]);
    return (
      <TextField
        label={isQuantity ? 'From quantity' : `Price each (${currency})`}
        value={row[name]}
        onChange={({ target }) => change(rows.with(place, { ...row, [name]: target.value }))}
        error={Boolean(problem)}
        helperText={problem}
        autoComplete="off"
        autoFocus={isQuantity && fieldState.isDirty && row.quantity === ''}
        inputRef={isQuantity && place === 0 ? field.ref : undefined}
        slotProps={{ htmlInput: { inputMode: isQuantity ? 'numeric' : 'decimal' } }}
      />
    );
  }

  function remove(place: number): void {
    change(rows.toSpliced(place, 1));
    addButton.current?.focus();
  }

  return (
    <>
      <Detail>
        A buyer pays the lowest price that she qualifies for. A sale and a quantity price do not add up.
      </Detail>
      {rows.map((row, place) => (
        <Stack
          key={place}
          role="group"
          aria-label={`Quantity price ${place + 1}`}
          aria-describedby={fieldState.error && problemId}
          direction="row"
          sx={{ gap: { xs: 1, sm: 2 }, alignItems: 'flex-start', maxWidth: 480 }}
        >
          {input(row, place, 'quantity')}
          {input(row, place, 'price')}
          <IconButton
            aria-label={`Remove quantity price ${place + 1}`}
            sx={{ mt: 3, mx: -1 }}
            onClick={() => remove(place)}
          >
            <DeleteIcon />
          </IconButton>
        </Stack>
      ))}
      {fieldState.error && (
        <FormHelperText error id={problemId} role="alert">
          {fieldState.error.message}
        </FormHelperText>
      )}
      <Button
        ref={addButton}
        startIcon={<AddIcon />}
        disabled={rows.length >= LIMITS.quantityBreaks}
        onClick={() => change([...rows, { quantity: '', price: '' }])}
      >
        Add a quantity price
      </Button>
    </>
  );
}
