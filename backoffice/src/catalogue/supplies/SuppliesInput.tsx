import { chosenSupply } from '@motorcycle-parts/shared/catalogue/supplies/chosen-supply';
import { suppliesField } from '@motorcycle-parts/shared/catalogue/supplies/supply-schemas';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { isExactAmount } from '@motorcycle-parts/shared/platform/money/money';
import AddIcon from '@mui/icons-material/Add';
import type { TextFieldProps } from '@mui/material';
import { Box, Button, FormHelperText, Stack, TextField } from '@mui/material';
import { type ReactElement, useRef } from 'react';
import { Link } from 'react-admin';
import { useController } from 'react-hook-form';
import { Badge, Detail } from '../../platform/display/Text.tsx';
import { rowsIn, rowsText } from '../../platform/forms/rows-text.ts';
import { follows } from '../../platform/forms/validation.ts';
import { Wrap } from '../../platform/layout/Section.tsx';
import { Pending } from '../../platform/layout/States.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { NO_SUPPLY, type SupplyValues, suppliesIn } from './supply-values.ts';
import { useSupplierNames, useSuppliers } from './use-suppliers.ts';

const { sku, cost, stock } = suppliesField.element.shape;
const CHECKS = { sku: follows(sku), cost: follows(cost), stock: follows(stock) };
const MODES = { sku: 'text', cost: 'decimal', stock: 'numeric' } as const;

const grid = {
  display: 'grid',
  gap: { xs: 1, sm: 1.5 },
  gridTemplateColumns: { xs: '1fr 1fr', sm: '4fr 3fr 2.5fr 2fr' },
  '& > :nth-of-type(-n + 2)': { gridColumn: { xs: 'span 2', sm: 'auto' } },
};

function problemOf(row: SupplyValues, name: keyof SupplyValues, currency: string): string | undefined {
  if (name === 'supplierId') return row.supplierId ? undefined : 'Choose a supplier';
  if (name === 'cost' && !isExactAmount(Number(row.cost) || 0, currency))
    return `Too many decimals for ${currency}`;
  return CHECKS[name](row[name]);
}

/** A part's suppliers, a row each, the preferred one first. */
export function SuppliesInput(): ReactElement {
  const { currency } = useShop();
  const query = useSuppliers();
  const suppliers = useSupplierNames();
  const addButton = useRef<HTMLButtonElement>(null);
  const isWrong = (row: SupplyValues): boolean =>
    (Object.keys(row) as (keyof SupplyValues)[]).some((name) => problemOf(row, name, currency));
  const validate = (text: string): string | undefined =>
    suppliesIn(text).some(isWrong) ? 'Check the suppliers above.' : undefined;
  const { field, fieldState } = useController({ name: 'supplies', rules: { validate } });
  const rows = rowsIn<SupplyValues>(field.value);
  const change = (changed: SupplyValues[]): void => field.onChange(rowsText(changed));
  const unused = [...suppliers.keys()].filter((id) => !rows.some(({ supplierId }) => supplierId === id));
  const chosen = chosenSupply(
    rows.map((row, place) => ({ place, stock: row.stock.trim() ? Number(row.stock) : null })),
  );

  function remove(place: number): void {
    change(rows.toSpliced(place, 1));
    addButton.current?.focus();
  }

  function rowInputs(row: SupplyValues, place: number): ReactElement {
    const input = (name: keyof SupplyValues, label: string): TextFieldProps => {
      const problem = fieldState.error && problemOf(row, name, currency);
      return {
        label,
        value: row[name],
        onChange: ({ target }) => change(rows.with(place, { ...row, [name]: target.value })),
        error: Boolean(problem),
        helperText: problem,
        autoComplete: 'off',
        slotProps:
          name === 'supplierId' ? { select: { native: true } } : { htmlInput: { inputMode: MODES[name] } },
      };
    };
    return (
      <Stack key={place} role="group" aria-label={`Supplier ${place + 1}`} sx={{ gap: 0.5 }}>
        <Box sx={grid}>
          <TextField
            select
            {...input('supplierId', 'Supplier')}
            autoFocus={fieldState.isDirty && !row.sku && !row.cost}
            inputRef={place === 0 ? field.ref : undefined}
          >
            <option value={row.supplierId}>{suppliers.get(row.supplierId) ?? 'Choose…'}</option>
            {unused.map((id) => (
              <option key={id} value={id}>
                {suppliers.get(id)}
              </option>
            ))}
          </TextField>
          <TextField {...input('sku', 'Their number')} />
          <TextField {...input('cost', `Their cost (${currency})`)} />
          <TextField {...input('stock', 'Their stock')} placeholder="Unknown" />
        </Box>
        <Wrap>
          {rows[1] && chosen?.place === place && <Badge tone="good">ordered from here</Badge>}
          {place > 0 && (
            <Button size="small" variant="text" onClick={() => change([row, ...rows.toSpliced(place, 1)])}>
              Put first
            </Button>
          )}
          <Button
            size="small"
            variant="text"
            aria-label={`Remove supplier ${place + 1}`}
            sx={{ ml: 'auto' }}
            onClick={() => remove(place)}
          >
            Remove
          </Button>
        </Wrap>
      </Stack>
    );
  }

  if (!query.data) return <Pending query={query} />;
  return (
    <>
      {rows.map(rowInputs)}
      {fieldState.error && (
        <FormHelperText error role="alert">
          {fieldState.error.message}
        </FormHelperText>
      )}
      {suppliers.size === 0 ? (
        <Detail>
          You have no suppliers yet. <Link to="/suppliers/create">Add your first</Link>
        </Detail>
      ) : (
        <Button
          ref={addButton}
          startIcon={<AddIcon />}
          disabled={rows.length >= Math.min(suppliers.size, LIMITS.partSupplies)}
          onClick={() => change([...rows, { ...NO_SUPPLY, supplierId: unused[1] ? '' : (unused[0] ?? '') }])}
        >
          Add a supplier
        </Button>
      )}
    </>
  );
}
