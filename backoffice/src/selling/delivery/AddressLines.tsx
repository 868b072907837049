import { addressLines } from '@motorcycle-parts/shared/selling/delivery/address-lines';
import type { Address } from '@motorcycle-parts/shared/selling/delivery/delivery-schemas';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';

export function AddressLines({ address }: { address: Address }): ReactElement {
  return <Typography sx={{ whiteSpace: 'pre-line' }}>{addressLines(address).join('\n')}</Typography>;
}
