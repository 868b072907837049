import {
  type PartBulk,
  type PartBulkReport,
  partBulkSchema,
} from '@motorcycle-parts/shared/catalogue/parts/part-bulk-schemas';
import { formatCount } from '@motorcycle-parts/shared/platform/locale/locale';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import { Typography } from '@mui/material';
import { type ReactElement, useState } from 'react';
import { TextInput, type TextInputProps, useListContext } from 'react-admin';
import { DialogButton } from '../../platform/actions/DialogButton.tsx';
import { BulkBar, useScope } from '../../platform/bulk/BulkBar.tsx';
import { BulkDialog } from '../../platform/bulk/BulkDialog.tsx';
import { Entries, type Entry } from '../../platform/display/Entries.tsx';
import { counted } from '../../platform/display/figures.tsx';
import { Clamp, Detail } from '../../platform/display/Text.tsx';
import { FormDialog } from '../../platform/forms/FormDialog.tsx';
import { CategoryInput } from '../categories/CategoryInput.tsx';

type Change = PartBulk['change'];

interface Props {
  /** Goes before the scope's words, as in "Hide 3 selected parts". */
  deed: string;
  change: Change;
  onBack?: () => void;
}

function describeChange({ hidden, category, brand, pricePercent }: Change, parts: string): string {
  if (pricePercent !== undefined) {
    const way = pricePercent < 0 ? 'lowers' : 'raises';
    return `This ${way} the price of ${parts} by ${Math.abs(pricePercent)}%, rounded half up. Orders already placed keep their prices.`;
  }
  if (hidden !== undefined)
    return `This ${hidden ? `takes ${parts} out of` : `puts ${parts} into`} the shop.`;
  const [field, value] = category === undefined ? ['brand', brand] : ['category', category];
  return value ? `This gives ${parts} the ${field} “${value}”.` : `This leaves ${parts} without a ${field}.`;
}

function preview(change: Change, { changed, examples, currency }: PartBulkReport): ReactElement {
  function entry({ _id, name, sku, price, newPrice }: PartBulkReport['examples'][number]): Entry {
    const prices = (
      <span>
        {formatMoney(price, currency)} → <strong>{formatMoney(newPrice, currency)}</strong>
      </span>
    );
    const title = <Clamp lines={1}>{name}</Clamp>;
    return { key: _id, title, text: <Detail lines={1}>{sku}</Detail>, aside: newPrice !== price && prices };
  }
  return (
    <>
      <Typography>{describeChange(change, counted(changed, 'part'))}</Typography>
      <Entries label="Preview" items={examples} entry={entry} />
      {changed > examples.length && <Detail>and {formatCount(changed - examples.length)} more</Detail>}
    </>
  );
}

function ChangeParts({ deed, change, onBack }: Props): ReactElement {
  return (
    <BulkDialog<PartBulkReport>
      create="parts/bulk"
      // A percentage that is sent again after a lost answer must not be added twice.
      once={() => ['bulk', ...Object.keys(change)]}
      title={(words) => `${deed} ${words}?`}
      request={{ change }}
      apply={({ version }) => ({ preview: false, ifVersion: version })}
      describe={(report) => preview(change, report)}
      confirm={(count) => `Change ${counted(count, 'part')}`}
      done={(count) => `${counted(count, 'part')} changed`}
      onBack={onBack}
    />
  );
}

/** Asks for the new value, and then previews it. */
function AskChange({ deed, ...input }: TextInputProps & { deed: string }): ReactElement {
  const [change, setChange] = useState<Change>();
  return (
    <>
      <FormDialog
        staysOpen
        title={`${deed} ${useScope().words}`}
        submit="Preview"
        schema={partBulkSchema.shape.change}
        values={{ [input.source]: '' }}
        save={async (entered) => setChange(entered)}
      >
        {input.source === 'category' ? (
          <CategoryInput autoFocus {...input} />
        ) : (
          <TextInput autoFocus {...input} />
        )}
      </FormDialog>
      {change && <ChangeParts deed={deed} change={change} onBack={() => setChange(undefined)} />}
    </>
  );
}

export function PartBulkBar(): ReactElement {
  // The list shows hidden parts too, and for a loosened search the parts that the looser words find.
  const q = useListContext().meta?.loosened?.searchedFor;
  return (
    <BulkBar
      noun="part"
      complete={(filter) => ({ visibility: 'all', ...filter, ...(filter.q && q && { q }) })}
    >
      {Object.entries({ Hide: true, Show: false }).map(([deed, hidden]) => (
        <DialogButton
          key={deed}
          label={deed}
          size="small"
          opens={<ChangeParts deed={deed} change={{ hidden }} />}
        />
      ))}
      {['category', 'brand'].map((source) => (
        <DialogButton
          key={source}
          label={`Set ${source}`}
          size="small"
          opens={
            <AskChange
              deed={`Set the ${source} of`}
              source={source}
              helperText={`Leave it empty for no ${source}.`}
            />
          }
        />
      ))}
      <DialogButton
        label="Change prices"
        size="small"
        opens={
          <AskChange
            deed="Reprice"
            source="pricePercent"
            label="Change (%)"
            helperText="5 raises each price by 5%, and -10 lowers it by 10%."
            parse={(text: string) => text.replace(/[+%]/g, '')}
          />
        }
      />
    </BulkBar>
  );
}
