import type { CheckedPart, KitChoice } from '@motorcycle-parts/shared/catalogue/kits/kit-schemas';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { formatCount } from '@motorcycle-parts/shared/platform/locale/locale';
import AddIcon from '@mui/icons-material/Add';
import RemoveIcon from '@mui/icons-material/Close';
import DeleteIcon from '@mui/icons-material/DeleteOutlined';
import { Alert, Box, IconButton, Stack } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { TextInput, useSimpleFormIteratorItem } from 'react-admin';
import { useFormContext, useWatch } from 'react-hook-form';
import { DialogButton } from '../../platform/actions/DialogButton.tsx';
import { Detail } from '../../platform/display/Text.tsx';
import { FigureInput } from '../../platform/forms/inputs.tsx';
import { MoveButtons } from '../../platform/forms/MoveButtons.tsx';
import { Wrap } from '../../platform/layout/Section.tsx';
import { PartPicture } from '../images/PartPicture.tsx';
import { AlternativeDialog } from './AlternativeDialog.tsx';
import type { KitValues, LineValues } from './kit-values.ts';
import type { CheckedParts } from './use-checked-parts.ts';

function Remarks({ part }: { part: CheckedPart | undefined }): ReactNode {
  if (!part) return null;
  return (
    <>
      {part.replacedBy && <Detail>Superseded, so riders get {part.replacedBy}.</Detail>}
      {part.warnings.length > 0 && (
        <Alert severity="warning" sx={{ py: 0 }}>
          {part.warnings.join('. ')}.
        </Alert>
      )}
    </>
  );
}

function Alternative({
  quantity,
  part,
  remove,
}: {
  quantity: number;
  part?: CheckedPart;
  remove: () => void;
}): ReactElement {
  return (
    <Box
      sx={{ pl: 1.5, borderLeft: 2, borderColor: 'divider', typography: 'body2', overflowWrap: 'anywhere' }}
    >
      or {formatCount(quantity)} × {part?.name}{' '}
      <IconButton size="small" aria-label={`Remove the alternative ${part?.name ?? ''}`} onClick={remove}>
        <RemoveIcon fontSize="small" />
      </IconButton>
      <Remarks part={part} />
    </Box>
  );
}

/** One item of the form's `lines`. */
export function LineInputs({ parts }: { parts: CheckedParts | undefined }): ReactNode {
  const { index, total, remove, reOrder } = useSimpleFormIteratorItem();
  const { setValue } = useFormContext<KitValues>();
  const line: LineValues | undefined = useWatch({ name: `lines.${index}` });
  if (!line) return null;
  const part = parts?.get(line.partId);
  const name = part?.name ?? `Line ${index + 1}`;
  const keep = (alternatives: KitChoice[]): void =>
    setValue(`lines.${index}.alternatives`, alternatives, { shouldDirty: true });

  return (
    <Stack role="group" aria-label={name} sx={{ gap: 1 }}>
      <Wrap sx={{ columnGap: 1.5 }}>
        <PartPicture img={part?.img ?? ''} size={40} />
        <Box sx={{ flex: '1 1 180px', minWidth: 0, overflowWrap: 'anywhere' }}>
          <strong>{name}</strong>
          <Detail>{part?.sku}</Detail>
        </Box>
        <Box
          sx={{
            display: 'grid',
            gap: 1.5,
            gridTemplateColumns: '84px 1fr',
            flex: { xs: '1 0 100%', sm: '0 0 320px' },
          }}
        >
          <FigureInput source="quantity" label="Quantity" />
          <TextInput source="note" label="Note, such as “Front”" autoComplete="off" />
        </Box>
      </Wrap>
      <Remarks part={part} />
      {line.alternatives.map((alternative) => (
        <Alternative
          key={alternative.partId}
          quantity={alternative.quantity}
          part={parts?.get(alternative.partId)}
          remove={() => keep(line.alternatives.filter((other) => other !== alternative))}
        />
      ))}
      <Stack direction="row" sx={{ alignItems: 'center' }}>
        <DialogButton
          label="Add an alternative"
          variant="text"
          size="small"
          startIcon={<AddIcon />}
          disabled={line.alternatives.length >= LIMITS.kitAlternatives}
          sx={{ mr: 'auto' }}
          opens={
            <AlternativeDialog line={line} name={name} add={(one) => keep([...line.alternatives, one])} />
          }
        />
        <MoveButtons name={name} index={index} total={total} onMove={reOrder} />
        <IconButton size="small" aria-label={`Remove ${name}`} onClick={() => remove()}>
          <DeleteIcon fontSize="small" />
        </IconButton>
      </Stack>
    </Stack>
  );
}
