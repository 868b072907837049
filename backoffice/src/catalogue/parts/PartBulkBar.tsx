import {
  type PartBulk,
  type PartBulkReport,
  partBulkSchema,
} from '@motorcycle-parts/shared/catalogue/parts/part-bulk-schemas';
import type { BulkReport } from '@motorcycle-parts/shared/platform/api/bulk-schemas';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import { Typography } from '@mui/material';
import { type ReactElement, type ReactNode, useState } from 'react';
import { TextInput, useDataProvider, useListContext } from 'react-admin';
import { DialogButton } from '../../platform/actions/DialogButton.tsx';
import { useSendOnce } from '../../platform/attempts/use-send-once.ts';
import { BulkBar, type Scope } from '../../platform/bulk/BulkBar.tsx';
import { BulkDialog } from '../../platform/bulk/BulkDialog.tsx';
import { PreviewItem, PreviewList } from '../../platform/bulk/PreviewList.tsx';
import { counted } from '../../platform/display/figures.ts';
import { FormDialog } from '../../platform/forms/FormDialog.tsx';
import type { PartProvider } from './part-provider.ts';

type Change = PartBulk['change'];

interface Props {
  scope: Scope;
  /** Goes before the scope's words, as in "Hide 3 selected parts". */
  deed: string;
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

function Preview({ change, report }: { change: Change; report: PartBulkReport }): ReactElement {
  const { changed, examples, currency } = report;
  return (
    <>
      <Typography>{describeChange(change, counted(changed, 'part'))}</Typography>
      <PreviewList more={changed - examples.length}>
        {examples.map(({ _id, name, sku, price, newPrice }) => (
          <PreviewItem key={_id} name={name} detail={sku}>
            {newPrice !== price && (
              <>
                {formatMoney(price, currency)} → <strong>{formatMoney(newPrice, currency)}</strong>
              </>
            )}
          </PreviewItem>
        ))}
      </PreviewList>
    </>
  );
}

function ChangeParts({
  scope,
  deed,
  change,
  onBack,
}: Props & { change: Change; onBack?: () => void }): ReactElement {
  const provider = useDataProvider<PartProvider>();
  const send = useSendOnce('bulk');
  // The list shows hidden parts too, and for a loosened search the parts that the looser words find.
  const loosened = useListContext().meta?.loosened;
  const filter = {
    visibility: 'all' as const,
    ...scope.filter,
    ...(scope.filter.q && loosened && { q: loosened.searchedFor }),
  };
  // A percentage that is sent again after a lost answer must not be added twice.
  async function apply({ version }: PartBulkReport): Promise<BulkReport> {
    const body = { filter, change, preview: false, ifVersion: version };
    return (await send(Object.keys(change), (headers) => provider.changeParts(body, headers))).answer;
  }

  return (
    <BulkDialog
      title={`${deed} ${scope.words}?`}
      preview={() => provider.changeParts({ filter, change, preview: true })}
      describe={(report) => <Preview change={change} report={report} />}
      confirm={(count) => `Change ${counted(count, 'part')}`}
      apply={apply}
      done={(count) => `${counted(count, 'part')} changed`}
      onBack={onBack}
    />
  );
}

/** Asks for the new value, and then previews it. */
function AskChange({
  scope,
  deed,
  source,
  children,
}: Props & { source: keyof Change; children: ReactNode }): ReactElement {
  const [change, setChange] = useState<Change>();
  return (
    <>
      <FormDialog
        staysOpen
        title={`${deed} ${scope.words}`}
        submit="Preview"
        schema={partBulkSchema.shape.change}
        values={{ [source]: '' }}
        save={async (entered) => setChange(entered)}
      >
        {children}
      </FormDialog>
      {change && (
        <ChangeParts scope={scope} deed={deed} change={change} onBack={() => setChange(undefined)} />
      )}
    </>
  );
}

function buttons(scope: Scope): ReactElement {
  return (
    <>
      <DialogButton label="Hide" size="small">
        <ChangeParts scope={scope} deed="Hide" change={{ hidden: true }} />
      </DialogButton>
      <DialogButton label="Show" size="small">
        <ChangeParts scope={scope} deed="Show" change={{ hidden: false }} />
      </DialogButton>
      {(['category', 'brand'] as const).map((source) => (
        <DialogButton key={source} label={`Set ${source}`} size="small">
          <AskChange scope={scope} deed={`Set the ${source} of`} source={source}>
            <TextInput autoFocus source={source} helperText={`Leave it empty for no ${source}.`} />
          </AskChange>
        </DialogButton>
      ))}
      <DialogButton label="Change prices" size="small">
        <AskChange scope={scope} deed="Reprice" source="pricePercent">
          <TextInput
            autoFocus
            source="pricePercent"
            label="Change (%)"
            helperText="5 raises each price by 5%, and -10 lowers it by 10%."
            parse={(text: string) => text.replace(/[+%]/g, '')}
          />
        </AskChange>
      </DialogButton>
    </>
  );
}

export function PartBulkBar(): ReactElement {
  return <BulkBar noun="part">{buttons}</BulkBar>;
}
