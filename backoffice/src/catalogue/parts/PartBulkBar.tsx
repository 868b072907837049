import { partBulkSchema } from '@motorcycle-parts/shared/catalogue/parts/part-bulk-schemas';
import { type ReactElement, type ReactNode, useState } from 'react';
import { TextInput, useListContext } from 'react-admin';
import { DialogButton } from '../../platform/actions/DialogButton.tsx';
import { BulkBar, useScope } from '../../platform/bulk/BulkBar.tsx';
import { FormDialog } from '../../platform/forms/FormDialog.tsx';
import { FigureInput } from '../../platform/forms/inputs.tsx';
import { useWarehouse } from '../../platform/settings/use-shop.ts';
import { CategoryInput } from '../categories/CategoryInput.tsx';
import { BLANK_BULK_SALE, BulkSaleInputs, bulkSaleOf } from '../prices/BulkSaleInputs.tsx';
import { useHasSales } from '../prices/use-has-sales.ts';
import { BLANK_BULK_WAREHOUSE, BulkWarehouseInputs, bulkWarehouseOf } from './BulkWarehouseInputs.tsx';
import { type Change, ChangeParts } from './ChangeParts.tsx';
import { ClassSelect, useClasses } from './ClassInput.tsx';
import { useShowsWeights } from './without-weight.ts';

interface Props<Values> {
  deed: string;
  values: Values;
  transform?: (values: Values) => unknown;
  children: ReactNode;
}

/** Asks for the new value, and then previews it. */
function AskChange<Values extends object>({ deed, ...form }: Props<Values>): ReactElement {
  const [change, setChange] = useState<Change>();
  return (
    <>
      <FormDialog
        staysOpen
        title={`${deed} ${useScope().words}`}
        submit="Preview"
        schema={partBulkSchema.shape.change}
        save={async (entered) => setChange(entered)}
        {...form}
      />
      {change && <ChangeParts deed={deed} change={change} onBack={() => setChange(undefined)} />}
    </>
  );
}

function AskButton<Values extends object>({
  label,
  ...ask
}: Props<Values> & { label: string }): ReactElement {
  return <DialogButton label={label} size="small" opens={<AskChange {...ask} />} />;
}

function ChangeButton({
  label,
  deed = label,
  change,
}: {
  label: string;
  deed?: string;
  change: Change;
}): ReactElement {
  return <DialogButton label={label} size="small" opens={<ChangeParts deed={deed} change={change} />} />;
}

export function PartBulkBar(): ReactElement {
  // The list shows hidden parts too, and for a loosened search the parts that the looser words find.
  const q = useListContext().meta?.loosened?.searchedFor;
  const classes = useClasses();
  const hasSales = useHasSales();
  const hasWeights = useShowsWeights();
  const hasWarehouse = useWarehouse();
  return (
    <BulkBar
      noun="part"
      complete={(filter) => ({ visibility: 'all', ...filter, ...(filter.q && q && { q }) })}
    >
      <ChangeButton label="Hide" change={{ hidden: true }} />
      <ChangeButton label="Show" change={{ hidden: false }} />
      <AskButton label="Set category" deed="Set the category of" values={{ category: '' }}>
        <CategoryInput autoFocus source="category" helperText="Leave it empty for no category." />
      </AskButton>
      <AskButton label="Set brand" deed="Set the brand of" values={{ brand: '' }}>
        <TextInput autoFocus source="brand" helperText="Leave it empty for no brand." />
      </AskButton>
      {hasWeights && (
        <AskButton label="Set weight" deed="Set the weight of" values={{ weight: '' }}>
          <FigureInput
            autoFocus
            source="weight"
            label="Weight (g)"
            helperText="Of one unit. Leave it empty for unknown."
          />
        </AskButton>
      )}
      {(['tax', 'shipping'] as const).map(
        (kind) =>
          classes[kind].length > 0 && (
            <AskButton
              key={kind}
              label={`Set ${kind} class`}
              deed={`Set the ${kind} class of`}
              values={{ [`${kind}Class`]: '' }}
            >
              <ClassSelect autoFocus kind={kind} source={`${kind}Class`} />
            </AskButton>
          ),
      )}
      {hasWarehouse && (
        <AskButton
          label="Stock and ordering"
          deed="Change"
          values={BLANK_BULK_WAREHOUSE}
          transform={bulkWarehouseOf}
        >
          <BulkWarehouseInputs />
        </AskButton>
      )}
      <AskButton label="Change prices" deed="Reprice" values={{ pricePercent: '' }}>
        <TextInput
          autoFocus
          source="pricePercent"
          label="Change (%)"
          helperText="5 raises each price by 5%, and -10 lowers it by 10%."
          parse={(text: string) => text.replace(/[+%]/g, '')}
        />
      </AskButton>
      <AskButton label="Start a sale" deed="Start a sale of" values={BLANK_BULK_SALE} transform={bulkSaleOf}>
        <BulkSaleInputs />
      </AskButton>
      {hasSales && <ChangeButton label="End sales" deed="End the sale of" change={{ sale: null }} />}
    </BulkBar>
  );
}
