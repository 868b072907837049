import type { Supplier } from '@motorcycle-parts/shared/buying/suppliers/supplier-schemas';
import { REPRICINGS } from '@motorcycle-parts/shared/office/imports/import-fields';
import type { Answers, Import } from '@motorcycle-parts/shared/office/imports/import-schemas';
import { counted } from '@motorcycle-parts/shared/platform/locale/locale';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import { Checkbox, FormControlLabel, MenuItem, TextField } from '@mui/material';
import type { ReactNode } from 'react';
import { Link, useGetOne } from 'react-admin';
import { useSupplierNames } from '../../catalogue/supplies/use-suppliers.ts';
import type { Row } from '../../platform/api/data-provider.ts';
import { Detail } from '../../platform/display/Text.tsx';
import { described, InputRow } from '../../platform/forms/inputs.tsx';
import { Section } from '../../platform/layout/Section.tsx';
import { QUIET } from '../../platform/lists/ListPage.tsx';
import { useShop } from '../../platform/settings/use-shop.ts';
import { useImportSteps } from './use-import-steps.ts';

interface Props {
  answers: Answers;
  disabled: boolean;
  preview: (answers: Answers) => void;
}

function RepriceInput({ answers, disabled, preview }: Props): ReactNode {
  const { currency } = useShop();
  const id = answers.supplierId ?? '';
  const { data: supplier } = useGetOne<Row<Supplier>>('suppliers', { id }, QUIET);
  if (!supplier) return null;
  const { markup } = supplier;
  if (!markup) {
    return (
      <Detail>
        Your selling prices stay as they are. <Link to={`/suppliers/${id}`}>Set a markup</Link> to have them
        proposed.
      </Detail>
    );
  }
  const ending = markup.ending === null ? '' : `, ending in ${formatMoney(markup.ending, currency)}`;
  return (
    <TextField
      select
      label="Propose prices for"
      value={answers.reprice ?? 'changed'}
      disabled={disabled}
      helperText={`Cost plus ${markup.percent}%${ending}, where this is a part’s first supplier`}
      onChange={({ target }) => preview({ ...answers, reprice: target.value as Answers['reprice'] })}
    >
      {Object.entries(REPRICINGS).map(([value, label]) => (
        <MenuItem key={value} value={value}>
          {label}
        </MenuItem>
      ))}
    </TextField>
  );
}

function hintOf({ answers, status, knownParts = 0 }: Import): string {
  if (!answers.supplierId)
    return 'If it is a supplier’s, say so here. Otherwise its stock and costs become yours.';
  const found =
    status === 'ready'
      ? `It has ${counted(knownParts, 'part')} of yours, found by their number, your SKU or the barcode. `
      : '';
  return `${found}Your own stock and costs do not change.`;
}

/** Lets the owner say that the file is a supplier's list. A shop without suppliers has no use for it. */
export function SupplierSection({ record }: { record: Import }): ReactNode {
  const { preview, isPending } = useImportSteps(record);
  const suppliers = useSupplierNames();
  const { answers } = record;
  if (suppliers.size === 0) return null;
  const hasOtherRows = record.status !== 'ready' || Boolean(record.leftOut) || answers.addParts;
  // The answers about columns, and about what may change, mean something else in the other kind of file.
  const { encoding, sheet, headerRow, decimal } = answers;
  const choose = (id: string): void =>
    preview({ encoding, sheet, headerRow, decimal, supplierId: id || undefined });
  return (
    <Section title="Whose list is this?" hint={hintOf(record)}>
      <InputRow min={240}>
        <TextField
          select
          label="The file is"
          value={answers.supplierId ?? ''}
          disabled={isPending}
          onChange={({ target }) => choose(target.value)}
          slotProps={{ select: { displayEmpty: true } }}
        >
          <MenuItem value="">My own parts and stock</MenuItem>
          {[...suppliers].map(([id, name]) => (
            <MenuItem key={id} value={id}>
              The list of {name}
            </MenuItem>
          ))}
        </TextField>
        {answers.supplierId && <RepriceInput answers={answers} disabled={isPending} preview={preview} />}
      </InputRow>
      {answers.supplierId && hasOtherRows && (
        <FormControlLabel
          disabled={isPending}
          control={
            <Checkbox
              checked={answers.addParts ?? false}
              onChange={(_, addParts) => preview({ ...answers, addParts })}
            />
          }
          label={described({
            name: 'Add the other rows as new parts',
            text: 'They start with no stock, and customers can order them in. One without a price stays hidden.',
          })}
        />
      )}
    </Section>
  );
}
