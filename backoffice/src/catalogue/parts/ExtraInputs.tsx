import type { ReactElement } from 'react';
import { TextInput } from 'react-admin';
import { FigureInput, InputRow, ignoreEnter } from '../../platform/forms/inputs.tsx';
import { useShop, useWarehouse } from '../../platform/settings/use-shop.ts';
import { Folded } from './Folded.tsx';
import { useNeedsWeights } from './without-weight.ts';

export function ExtraInputs(): ReactElement {
  const { currency } = useShop();
  return (
    <Folded
      title="Barcode, weight and cost"
      names={['barcode', 'weight', 'cost']}
      isWanted={useNeedsWeights()}
    >
      <InputRow>
        <TextInput
          source="barcode"
          helperText="Type or scan it. Search finds it"
          // A scanner ends with Enter, which would save a form that is half filled in.
          onKeyDown={ignoreEnter}
        />
        <FigureInput source="weight" label="Weight (g)" helperText="Of one unit, in grams" />
        <FigureInput
          decimal
          source="cost"
          label={`Cost (${currency})`}
          helperText={
            useWarehouse() ? 'The average, which each delivery updates' : 'Only managers and admins see it'
          }
        />
      </InputRow>
    </Folded>
  );
}
